use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use ts_rs::TS;

use crate::chosen::Chosen;
use crate::merge::merge_fields;
use crate::table::Table;
use crate::time::Moment;

/// How the games look and are played. The page is given all of this, and sends all of it back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Comfort {
    /// In percent, from 50 to 100.
    pub speed: u8,
    pub look: Look,
    /// Reduced motion. `None` follows the system.
    pub calm: Option<bool>,
    /// `None` follows the system.
    pub contrast: Option<bool>,
    pub vibration: bool,
    pub music: bool,
    /// The physical key of each command that has been remapped.
    #[ts(type = "{ [command in string]?: string }")]
    pub keys: Table<String, String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Look {
    #[default]
    Bundled,
    Twemoji,
    System,
    Ascii,
}

/// [`Comfort`] as it is stored, in which each field is a setting of its own.
#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ComfortSettings {
    #[default(Chosen::by_default(100))]
    pub speed: Chosen<u8>,
    pub look: Chosen<Look>,
    pub calm: Chosen<Option<bool>>,
    pub contrast: Chosen<Option<bool>>,
    #[default(Chosen::by_default(true))]
    pub vibration: Chosen<bool>,
    #[default(Chosen::by_default(true))]
    pub music: Chosen<bool>,
    pub keys: Chosen<Table<String, String>>,
}

impl ComfortSettings {
    pub fn get(&self) -> Comfort {
        Comfort {
            speed: *self.speed,
            look: *self.look,
            calm: *self.calm,
            contrast: *self.contrast,
            vibration: *self.vibration,
            music: *self.music,
            keys: Table::clone(&self.keys),
        }
    }

    /// Only the fields that differ count as chosen now.
    pub(super) fn choose(&mut self, comfort: Comfort, now: Moment) {
        let Comfort { speed, look, calm, contrast, vibration, music, keys } = comfort;
        self.speed.choose(speed, now);
        self.look.choose(look, now);
        self.calm.choose(calm, now);
        self.contrast.choose(contrast, now);
        self.vibration.choose(vibration, now);
        self.music.choose(music, now);
        self.keys.choose(keys, now);
    }
}

merge_fields!(ComfortSettings: speed, look, calm, contrast, vibration, music, keys);

impl Default for Comfort {
    fn default() -> Self {
        ComfortSettings::default().get()
    }
}
