//! A profile as it is stored.

use serde::Serialize;
use serde_json::{Value, json};

use super::fault::Unreadable;
use super::repair::repair;
use super::{packed_days, settings, text, version_1};
use crate::in_place;
use crate::profile::Profile;
use crate::record::Record;

/// A build drops the keys that it does not know, and leaves a newer version alone. So raise this with any change to what
/// is stored, such as a new key or a new language. A new id of a mode, a mission or an item needs no new version.
pub const VERSION: u64 = 2;

/// A profile, and what could not be read of it.
pub struct Import {
    pub profile: Profile,
    /// The keys whose values were left out.
    pub skipped: Vec<String>,
}

#[derive(Serialize)]
struct Versioned<'a> {
    version: u64,
    #[serde(flatten)]
    profile: &'a Profile,
}

impl Profile {
    /// As JSON, on one line.
    pub fn encode(&self) -> String {
        serde_json::to_string(&Versioned { version: VERSION, profile: self }).unwrap_or_default()
    }

    pub fn to_json(&self) -> Value {
        self.encode().parse().unwrap_or_default()
    }

    /// Reads what any version stored or uploaded. A bad setting costs only that setting.
    pub fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        let json = text::parse(bytes).ok_or(Unreadable::Damaged)?;
        let version = version_of(&json)?;
        Ok(read(json, version).ok_or(Unreadable::Damaged)?.profile)
    }
}

pub(super) fn version_of(json: &Value) -> Result<u64, Unreadable> {
    match json["version"].as_u64() {
        Some(version @ 1..=VERSION) => Ok(version),
        Some(newer) if newer > VERSION => Err(Unreadable::Newer(newer)),
        _ => Err(Unreadable::Damaged),
    }
}

pub(super) fn read(mut json: Value, version: u64) -> Option<Import> {
    let mut skipped = repair(&mut json, version);
    if version == 1 {
        version_1::migrate(&mut json)?;
    }
    let stored_settings = json.get_mut("settings").map(|settings| std::mem::replace(settings, json!({})));
    let stored = in_place::read(&json).ok().filter(|it: &Profile| it.games.values().all(Record::is_possible))?;
    // Merging puts its lists in order.
    let mut profile = Profile::default();
    profile.absorb(&stored);
    if let Some(packed) = json.get(packed_days::KEY) {
        packed_days::unpack(packed, &mut profile)?;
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
