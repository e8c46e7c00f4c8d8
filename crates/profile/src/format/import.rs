//! A file that the player chose. If it does not open, they are told where to look.

use games::Mode;
use serde_json::{Map, Value};

use super::fault::{Fault, Unreadable};
use super::json::{Import, VERSION, read, version_of};
use super::text;
use crate::profile::Profile;

impl Profile {
    /// Reads all that [`Self::decode`] does, unless it may be another program's JSON with a `version` of its own.
    pub fn decode_file(bytes: &[u8]) -> Result<Import, Fault> {
        let json = text::parse(bytes).ok_or_else(|| text::fault(bytes))?;
        if !is_ours(&json) {
            return Err(Fault::OtherKind);
        }
        let version = version_of(&json).map_err(|unreadable| match unreadable {
            Unreadable::Newer(version) => Fault::Newer(version),
            Unreadable::Damaged => Fault::Key("version".into()),
        })?;
        read(json.clone(), version).ok_or_else(|| Fault::Key(faulty_path(&json, version).join(".")))
    }
}

fn is_ours(json: &Value) -> bool {
    let has_record = Mode::all().any(|mode| json["games"][mode.key()].is_object());
    let has_our_settings = json["games"].is_object() && json["settings"]["comfort"].is_object();
    let is_newer = json["version"].as_u64() > Some(VERSION);
    let is_bare = json.as_object().is_some_and(|keys| keys.len() == 1);
    has_record || has_our_settings || is_newer && is_bare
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
