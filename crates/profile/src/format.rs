use encoding::DecoderTrap;
use encoding::all::UTF_8;
use games::Mode;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{Profile, Record, Settings, choices};

/// Raise it only for a change that an older build would misread, and migrate in [`Profile::decode`].
pub const VERSION: u64 = 1;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProfileError {
    #[error("the profile is damaged: {0}")]
    Damaged(String),
    #[error("the profile has format version {0}, and this build reads up to {VERSION}")]
    Newer(u64),
}

/// Why a file does not open as a profile, in terms that a player can act on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "camelCase")]
pub enum Fault {
    #[error("it is some other kind of file")]
    OtherKind,
    #[error("its JSON breaks off at line {0}")]
    Line(u32),
    #[error("`{0}` has a value that it cannot have")]
    Key(String),
    #[error("it has format version {0}")]
    Newer(u64),
}

/// A profile from a file.
pub struct Import {
    pub profile: Profile,
    /// The settings that could not be read, and are at their defaults.
    pub skipped: Vec<String>,
}

impl Profile {
    pub fn to_json(&self) -> Value {
        let mut json = serde_json::to_value(self).unwrap_or_default();
        choices::store(&mut json["settings"]);
        json["version"] = VERSION.into();
        json
    }

    /// A run that was in progress when it was stored counts as finished. A bad setting costs only that setting.
    pub fn decode(bytes: &[u8]) -> Result<Self, ProfileError> {
        parse(bytes).and_then(read).map(|import| import.profile).map_err(|fault| match fault {
            Fault::Newer(version) => ProfileError::Newer(version),
            fault => ProfileError::Damaged(fault.to_string()),
        })
    }

    /// The same for a file that the player chose, which may be another program's JSON with a `version` of its own.
    pub fn decode_file(bytes: &[u8]) -> Result<Import, Fault> {
        let json = parse(bytes)?;
        let has_record = Mode::all().any(|mode| json["games"][mode.key()].is_object());
        let has_our_settings = json["games"].is_object() && json["settings"]["comfort"].is_object();
        let is_newer = json["version"].as_u64() > Some(VERSION);
        let is_bare = json.as_object().is_some_and(|keys| keys.len() == 1);
        if has_record || has_our_settings || is_newer && is_bare { read(json) } else { Err(Fault::OtherKind) }
    }
}

fn parse(bytes: &[u8]) -> Result<Value, Fault> {
    // Windows editors re-save text with a byte order mark, and sometimes as UTF-16.
    let (text, used) = encoding::decode(bytes, DecoderTrap::Ignore, UTF_8);
    // A stray byte in UTF-16 has always been let through. In UTF-8, which the game writes, it means damage.
    let text = text.ok().filter(|_| used.name() != "utf-8" || str::from_utf8(bytes).is_ok());
    let text = text.filter(|text| text.trim_start().starts_with('{') || text.contains("\"games\""));
    let text = text.ok_or(Fault::OtherKind)?;
    serde_json::from_str(&text).map(whole_numbers).map_err(|error| Fault::Line(error.line() as u32))
}

fn read(mut json: Value) -> Result<Import, Fault> {
    let mut take = |key| json.as_object_mut()?.remove(key);
    match take("version").and_then(|version| version.as_u64()) {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => return Err(Fault::Newer(newer)),
        _ => return Err(Fault::Key("version".into())),
    }
    let (settings, skipped) = take("settings").map(Settings::read).unwrap_or_default();
    let games = match take("games") {
        None => Default::default(),
        Some(Value::Object(games)) => games,
        Some(_) => return Err(Fault::Key("games".into())),
    };
    let key = if json["device"].as_u64().is_some() || json["device"].is_null() { "calendar" } else { "device" };
    let mut profile = Profile { settings, ..serde_json::from_value(json).or(Err(Fault::Key(key.into())))? };
    for (mode, record) in games {
        let mut record: Option<Record> = serde_json::from_value(record).ok();
        record.iter_mut().for_each(|record| record.tidy(profile.device));
        let record = record.filter(Record::is_possible).ok_or_else(|| Fault::Key(format!("games.{mode}")))?;
        profile.games.insert(mode, record);
    }
    Ok(Import { profile, skipped })
}

/// Turns each 12.0 back into 12. Tools that hold every number as a float re-save a profile that way.
pub fn whole_numbers(mut json: Value) -> Value {
    let mend = |item: &mut Value| *item = whole_numbers(item.take());
    match &mut json {
        Value::Array(items) => items.iter_mut().for_each(mend),
        Value::Object(keys) => keys.values_mut().for_each(mend),
        number if number.is_f64() => {
            let real = number.as_f64().unwrap_or_default();
            if real as i64 as f64 == real {
                *number = (real as i64).into();
            }
        }
        _ => {}
    }
    json
}
