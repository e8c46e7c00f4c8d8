mod merging;
mod values;

use games::{GameId, Mode};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use ts_rs::TS;

use crate::Unknown;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[default = true]
    pub sound: bool,
    /// In percent.
    #[default = 100]
    pub volume: u8,
    /// `None` follows the system.
    pub night: Option<bool>,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// World's room server, for the app. Empty if there is none.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub server: String,
    /// Daily runs go to the server's boards.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub submit: bool,
    /// Who the player is on those boards. Empty until they first opt in.
    #[serde(rename = "boardSecret", skip_serializing_if = "String::is_empty")]
    pub board_secret: String,
    pub comfort: Comfort,
    /// The name of the mode that was last chosen, by the name of its game.
    #[serde(skip_serializing_if = "Unknown::is_empty")]
    modes: Unknown,
    /// `[time, value]` by the name of a setting.
    #[serde(skip_serializing_if = "Unknown::is_empty")]
    chosen: Unknown,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Settings {
    /// The original mode until another has been chosen, and if this build lacks that one.
    pub fn mode(&self, game: GameId) -> &'static Mode {
        self.modes.get(game.name()).and_then(|name| game.mode(name.as_str()?)).unwrap_or(game.original_mode())
    }

    /// Leaves them as if the player had never opted in.
    pub(crate) fn take_board_secret(&mut self) -> String {
        self.chosen.retain(|name, _| name != "submit" && name != "boardSecret");
        self.submit = false;
        std::mem::take(&mut self.board_secret)
    }

    pub fn set_mode(&mut self, mode: &Mode) {
        self.modes.insert(mode.game.name().into(), mode.name.into());
    }
}

/// How the games look and are played. The page is given all of this and sends all of it back, so a new setting needs
/// only its field here.
#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Comfort {
    /// In percent, from 50 to 100.
    #[default = 100]
    pub speed: u8,
    #[default(Look::Bundled)]
    pub look: Look,
    /// Reduced motion. `None` follows the system.
    pub calm: Option<bool>,
    /// `None` follows the system.
    pub contrast: Option<bool>,
    #[default = true]
    pub vibration: bool,
    #[default = true]
    pub music: bool,
    /// The physical key of each command that has been remapped.
    #[ts(type = "{ [command in string]?: string }")]
    pub keys: Unknown,
    #[serde(flatten)]
    #[ts(skip)]
    unknown: Unknown,
}

impl Comfort {
    pub fn within_limits(self) -> Self {
        Self { speed: self.speed.clamp(50, 100), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Look {
    Bundled,
    Twemoji,
    System,
    Ascii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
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
