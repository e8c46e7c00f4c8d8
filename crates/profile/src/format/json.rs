use games::Mode;
use serde_json::{Map, Value};

use super::fault::Fault;
use super::{packed_days, settings, text, version_1};
use crate::profile::Profile;
use crate::record::Record;

/// A build drops the keys that it does not know, and leaves a newer version alone. So raise this with any change to what
/// is stored, such as a new key or a new language. A new id of a mode, a mission or an item needs no new version.
pub const VERSION: u64 = 2;

/// A profile from a file.
pub struct Import {
    pub profile: Profile,
    /// The settings that could not be read, and are at their defaults.
    pub skipped: Vec<String>,
}

impl Profile {
    pub fn to_json(&self) -> Value {
        let mut json = serde_json::to_value(self).unwrap_or_default();
        json["version"] = VERSION.into();
        json
    }

    /// Reads what any version stored or uploaded. A bad setting costs only that setting.
    pub fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        Ok(read(text::parse(bytes)?)?.profile)
    }

    /// The same for a file that the player chose, which may be another program's JSON with a `version` of its own.
    pub fn decode_file(bytes: &[u8]) -> Result<Import, Fault> {
        let json = text::parse(bytes)?;
        let has_record = Mode::all().any(|mode| json["games"][mode.key()].is_object());
        let has_our_settings = json["games"].is_object() && json["settings"]["comfort"].is_object();
        let is_newer = json["version"].as_u64() > Some(VERSION);
        let is_bare = json.as_object().is_some_and(|keys| keys.len() == 1);
        if has_record || has_our_settings || is_newer && is_bare { read(json) } else { Err(Fault::OtherKind) }
    }
}

/// Each part is read by itself, so that a fault can name it. Merging it into the profile puts its lists in order.
fn read(mut json: Value) -> Result<Import, Fault> {
    match json["version"].as_u64() {
        Some(1) => version_1::migrate(&mut json)?,
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => return Err(Fault::Newer(newer)),
        _ => return Err(Fault::Key("version".into())),
    }
    let (mut profile, mut skipped) = (Profile::default(), Vec::new());
    for (key, value) in json.as_object_mut().map(std::mem::take).unwrap_or_default() {
        match (&*key, value) {
            ("settings", stored) => (profile.settings, skipped) = settings::read(stored),
            (packed_days::KEY, packed) => packed_days::unpack(&packed, &mut profile).ok_or(Fault::Key(key))?,
            ("games", Value::Object(records)) => {
                for (mode, record) in records {
                    let part = part(object(&key, object(&mode, record)));
                    profile.absorb(&part.ok_or(Fault::Key(format!("games.{mode}")))?);
                }
            }
            (_, value) => profile.absorb(&part(object(&key, value)).ok_or(Fault::Key(key))?),
        }
    }
    Ok(Import { profile, skipped })
}

fn part(json: Value) -> Option<Profile> {
    serde_json::from_value(json).ok().filter(|part: &Profile| part.games.values().all(Record::is_possible))
}

fn object(key: &str, value: Value) -> Value {
    let mut keys = Map::new();
    keys.insert(key.into(), value);
    keys.into()
}
