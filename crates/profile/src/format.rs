use encoding::DecoderTrap;
use encoding::all::UTF_8;
use serde_json::Value;

use crate::{Profile, Record, choices};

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
        choices::store(&mut json);
        json["version"] = VERSION.into();
        json
    }

    /// A run that was in progress when it was stored counts as finished.
    pub fn decode(bytes: &[u8]) -> Result<Self, ProfileError> {
        let damaged = |error: serde_json::Error| ProfileError::Damaged(error.to_string());
        // Windows editors re-save text with a byte order mark, and sometimes as UTF-16.
        let (text, used) = encoding::decode(bytes, DecoderTrap::Ignore, UTF_8);
        // A stray byte in UTF-16 has always been let through. In UTF-8, which the game writes, it means damage.
        let text = text.ok().filter(|_| used.name() != "utf-8" || str::from_utf8(bytes).is_ok());
        let text = text.ok_or_else(|| ProfileError::Damaged("it is not text".into()))?;
        let mut json = whole_numbers(serde_json::from_str(&text).map_err(damaged)?);
        match json.as_object_mut().and_then(|keys| keys.remove("version")?.as_u64()) {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => return Err(ProfileError::Newer(newer)),
            _ => return Err(ProfileError::Damaged("it has no format version".into())),
        }

        choices::load(&mut json);
        let mut profile: Self = serde_json::from_value(json).map_err(damaged)?;
        profile.settle();
        profile.settings.volume = profile.settings.volume.min(100);
        profile.settings.comfort = profile.settings.comfort.within_limits();
        if !profile.games.values().all(Record::is_possible) {
            return Err(ProfileError::Damaged("a score is higher than any game allows".into()));
        }
        Ok(profile)
    }
}

/// Turns each 12.0 back into 12. Tools that hold every number as a float re-save a profile that way.
pub fn whole_numbers(json: Value) -> Value {
    match json {
        Value::Array(items) => items.into_iter().map(whole_numbers).collect(),
        Value::Object(keys) => keys.into_iter().map(|(key, value)| (key, whole_numbers(value))).collect(),
        _ => match json.as_f64() {
            Some(real) if json.is_f64() && real as i64 as f64 == real => (real as i64).into(),
            _ => json,
        },
    }
}
