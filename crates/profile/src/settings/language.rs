use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Language {
    En,
    Ru,
    Tr,
    Es,
    Pt,
    De,
    Fr,
    Id,
}

impl Language {
    pub const ALL: [Self; 8] = [Self::En, Self::Ru, Self::Tr, Self::Es, Self::Pt, Self::De, Self::Fr, Self::Id];

    /// The locale's own language if the game has it. Otherwise Russian where that is more widely read than English.
    pub fn for_locale(locale: &str) -> Self {
        let language = locale.split(['-', '_']).next().unwrap_or_default();
        match &*language.to_ascii_lowercase() {
            "be" | "kk" | "uk" | "uz" => Self::Ru,
            // Older Android's code for it.
            "in" => Self::Id,
            code => serde_json::from_value(code.into()).unwrap_or(Self::En),
        }
    }
}
