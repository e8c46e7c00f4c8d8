use serde_json::Value;

use super::{Profile, Record};
use crate::json::{self, JsonError};

/// Raise it only for a change that an older build would misread, and migrate in [`Profile::decode`].
pub const VERSION: u64 = 1;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProfileError {
    #[error("the profile is damaged: {0}")]
    Damaged(String),
    #[error("the profile has format version {0}, and this build reads up to {VERSION}")]
    Newer(u64),
}

impl Profile {
    pub fn to_json(&self) -> Value {
        let mut json = serde_json::to_value(self).unwrap_or_default();
        json["version"] = VERSION.into();
        json
    }

    /// A run that was in progress when it was stored counts as finished.
    pub fn decode(bytes: &[u8]) -> Result<Self, ProfileError> {
        let damaged = |error: JsonError| ProfileError::Damaged(error.to_string());
        let mut json = json::parse(&to_utf8(bytes)).map_err(damaged)?;
        let version = json.as_object_mut().and_then(|keys| keys.remove("version"));
        match version.and_then(|version| json::read(&version).ok()) {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => return Err(ProfileError::Newer(newer)),
            _ => return Err(ProfileError::Damaged("it has no format version".into())),
        }

        let mut profile: Self = json::read(&json).map_err(damaged)?;
        profile.settle();
        profile.settings.volume = profile.settings.volume.min(100);
        profile.settings.comfort = profile.settings.comfort.within_limits();
        if !profile.games.values().all(Record::is_possible) {
            return Err(ProfileError::Damaged("a score is higher than any game allows".into()));
        }
        Ok(profile)
    }
}

/// Windows editors re-save text with a byte order mark, and sometimes as UTF-16.
fn to_utf8(bytes: &[u8]) -> Vec<u8> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units).into_bytes()
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => rest.to_vec(),
    }
}
