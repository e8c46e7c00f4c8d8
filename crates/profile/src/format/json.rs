use games::Mode;
use serde_json::{Map, Value};

use super::fault::Fault;
use super::repair::repair;
use super::{packed_days, settings, text, version_1};
use crate::profile::Profile;
use crate::record::Record;

/// A build drops the keys that it does not know, and leaves a newer version alone. So raise this with any change to what
/// is stored, such as a new key or a new language. A new id of a mode, a mission or an item needs no new version.
pub const VERSION: u64 = 2;

/// A profile from a file.
pub struct Import {
    pub profile: Profile,
    /// The keys whose values could not be read, and were left out.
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
        Ok(open(bytes)?.profile)
    }

    /// The same for a file that the player chose, which may be another program's JSON with a `version` of its own.
    pub fn decode_file(bytes: &[u8]) -> Result<Import, Fault> {
        let json = text::parse(bytes)?;
        let has_record = Mode::all().any(|mode| json["games"][mode.key()].is_object());
        let has_our_settings = json["games"].is_object() && json["settings"]["comfort"].is_object();
        let is_newer = json["version"].as_u64() > Some(VERSION);
        let is_bare = json.as_object().is_some_and(|keys| keys.len() == 1);
        if has_record || has_our_settings || is_newer && is_bare { open(bytes) } else { Err(Fault::OtherKind) }
    }
}

fn open(bytes: &[u8]) -> Result<Import, Fault> {
    let json = text::parse(bytes)?;
    let version = match json["version"].as_u64() {
        Some(version @ 1..=VERSION) => version,
        Some(newer) if newer > VERSION => return Err(Fault::Newer(newer)),
        _ => return Err(Fault::Key("version".into())),
    };
    match read(json, version) {
        Some(import) => Ok(import),
        None => Err(Fault::Key(faulty_path(&text::parse(bytes)?, version).join("."))),
    }
}

fn read(mut json: Value, version: u64) -> Option<Import> {
    let mut skipped = repair(&mut json, version);
    if version == 1 {
        version_1::migrate(&mut json)?;
    }
    let keys = json.as_object_mut()?;
    let (stored_settings, packed) = (keys.remove("settings"), keys.remove(packed_days::KEY));
    let stored = serde_json::from_value(json).ok().filter(|it: &Profile| it.games.values().all(Record::is_possible))?;
    // Merging puts its lists in order.
    let mut profile = Profile::default();
    profile.absorb(&stored);
    if let Some(packed) = packed {
        packed_days::unpack(&packed, &mut profile)?;
    }
    if version == 1 {
        profile.calendar.last_old_daily = profile.games.values().flat_map(Record::daily_days).max();
    }
    if let Some((settings, unread)) = stored_settings.map(settings::read) {
        profile.settings = settings;
        skipped.extend(unread);
    }
    Some(Import { profile, skipped })
}

/// The keys that lead to a value that cannot be read. It is found by reading ever smaller parts, each by itself.
fn faulty_path(mut json: &Value, version: u64) -> Vec<&str> {
    let is_faulty = |path: &[&str], value: &Value| {
        read(path.iter().rfold(value.clone(), |inner, key| object(key, inner)), version).is_none()
    };
    let mut path = Vec::new();
    while !is_faulty(&path, &Map::new().into()) {
        let mut keys = json.as_object().into_iter().flatten();
        let Some((key, value)) = keys.find(|(key, value)| is_faulty(&path, &object(key, (*value).clone()))) else {
            break;
        };
        path.push(key);
        json = value;
    }
    path
}

fn object(key: &str, value: Value) -> Value {
    let mut keys = Map::new();
    keys.insert(key.into(), value);
    keys.into()
}
