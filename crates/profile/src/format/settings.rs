//! Reads the settings one by one, as people edit them, so that a bad one costs only itself.

use serde_json::Value;

use crate::in_place;
use crate::merge::Merge;
use crate::settings::Settings;

/// The objects whose keys are each a setting. Any other, such as the key bindings, is one setting.
const GROUPS: [&str; 2] = ["comfort", "modes"];
/// A later time is taken for none. It could leave no room for the next choice to come after it.
const LATEST_CHOICE: u64 = 1 << 53;

/// Also returns the names of those that could not be read, such as `volume` or `comfort.look`.
pub fn read(mut stored: Value) -> (Settings, Vec<String>) {
    let (mut settings, mut skipped) = (Settings::default(), Vec::new());
    if !stored.is_object() {
        skipped.push("settings".into());
    }
    for_each(&mut stored, &mut |name, entry| {
        let (at, value) = match entry.as_array().map(Vec::as_slice) {
            Some([at, value]) => (at.as_u64().filter(|&at| at < LATEST_CHOICE).unwrap_or(0), value),
            _ => (0, &*entry),
        };
        match readings(value).iter().find_map(|reading| alone(name, at, reading)) {
            Some(one) => settings.merge(&one),
            None => skipped.push(name.into()),
        }
    });
    settings.keep_within_limits();
    (settings, skipped)
}

/// Visits each stored setting with its name.
pub fn for_each(stored: &mut Value, visit: &mut dyn FnMut(&str, &mut Value)) {
    for (key, entry) in stored.as_object_mut().into_iter().flatten() {
        match entry.as_object_mut().filter(|_| GROUPS.contains(&key.as_str())) {
            Some(group) => group.iter_mut().for_each(|(name, entry)| visit(&format!("{key}.{name}"), entry)),
            None => visit(key, entry),
        }
    }
}

/// The stored form of a [`crate::Chosen`].
pub fn dated(at: u64, value: Value) -> Value {
    vec![at.into(), value].into()
}

/// What someone who typed this value may have meant, the most literal first: `"EN"`, `"en-GB"`, `"80%"` or `"True"`.
fn readings(value: &Value) -> Vec<Value> {
    let mut readings = vec![value.clone()];
    if let Some(text) = value.as_str().map(|text| text.trim().to_ascii_lowercase()) {
        readings.extend(text.trim_end_matches('%').parse().ok());
        readings.extend(text.split(['-', '_']).next().map(Value::from));
    }
    readings
}

/// The settings that have only this value. One that has no time and is not the default counts as chosen long ago.
fn alone(name: &str, at: u64, value: &Value) -> Option<Settings> {
    let mut json = Value::Null;
    let place = match name.split_once('.') {
        Some((group, key)) => &mut json[group][key],
        None => &mut json[name],
    };
    *place = dated(at, value.clone());
    let settings = in_place::read(&json).ok()?;
    if at == 0 && settings != Settings::default() { alone(name, 1, value) } else { Some(settings) }
}
