use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Unknown;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub sound: bool,
    /// In percent.
    pub volume: u8,
    /// `None` follows the system.
    pub night: Option<bool>,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// World's room server, for the app. Empty if there is none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub server: String,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Default for Settings {
    fn default() -> Self {
        Self { sound: true, volume: 100, night: None, language: None, server: String::new(), unknown: Unknown::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Language {
    En,
    Ru,
}

impl Language {
    /// Russian where it is more widely read than English, and English elsewhere.
    pub fn for_locale(locale: &str) -> Self {
        let language = locale.split(['-', '_']).next().unwrap_or_default();
        let reads_russian = ["ru", "be", "kk", "uk", "uz"].iter().any(|code| code.eq_ignore_ascii_case(language));
        if reads_russian { Self::Ru } else { Self::En }
    }
}
