//! The settings as a flat list, such as `volume` and `comfort.look`, so that each can be read and merged by itself.

use serde_json::{Map, Value, json};

use super::Settings;
use crate::choices;

pub(super) type Values = Map<String, Value>;

/// The objects whose keys are each a setting. Any other, such as the key bindings, is one setting.
const GROUPS: [&str; 2] = ["comfort", "modes"];
const CHOSEN: &str = "chosen";

impl Settings {
    /// From the stored form. Also returns the names of those that could not be read.
    pub(crate) fn read(mut stored: Value) -> (Self, Vec<String>) {
        let Some(keys) = stored.as_object_mut() else { return (Self::default(), vec!["settings".into()]) };
        let chosen = if let Some(Value::Object(chosen)) = keys.remove(CHOSEN) { chosen } else { Map::new() };
        let (mut values, mut skipped) = (Values::new(), Vec::new());
        for (name, value) in flatten(stored) {
            let reading = readings(&value).into_iter().find(|reading| is_valid(&name, reading));
            match reading {
                Some(reading) => drop(values.insert(name, reading)),
                None => {
                    // It may be a later build's language or look, and is then kept.
                    values.extend(alone(&name, &value, choices::fold).is_some().then(|| (name.clone(), value)));
                    skipped.push(name);
                }
            }
        }
        (Self { chosen, ..Self::from_values(values) }, skipped)
    }

    pub(super) fn values(&self) -> Values {
        let mut json = serde_json::to_value(self).unwrap_or_default();
        choices::unfold(&mut json);
        let mut values = flatten(json);
        values.remove(CHOSEN);
        values
    }

    /// A value that its setting cannot have is left out.
    pub(super) fn from_values(values: Values) -> Self {
        let mut json = json!({});
        for (name, value) in values.into_iter().filter(|(name, value)| alone(name, value, choices::fold).is_some()) {
            *place(&mut json, &name) = value;
        }
        choices::unfold(&mut json);
        choices::fold(&mut json);
        let settings: Self = serde_json::from_value(json).unwrap_or_default();
        Self { volume: settings.volume.min(100), comfort: settings.comfort.within_limits(), ..settings }
    }
}

/// What someone who typed this value may have meant, the most literal first: `"EN"`, `"en-GB"`, `"80%"` or `"True"`.
fn readings(value: &Value) -> Vec<Value> {
    let mut readings = vec![value.clone()];
    if let Some(text) = value.as_str().map(|text| text.trim().to_ascii_lowercase()) {
        readings.extend(serde_json::from_str(text.trim_end_matches('%')).ok());
        readings.extend(text.split(['-', '_']).next().map(Value::from));
    }
    readings
}

fn is_valid(name: &str, value: &Value) -> bool {
    alone(name, value, |_| {}).is_some()
}

/// The settings that have only this value.
fn alone(name: &str, value: &Value, prepare: fn(&mut Value)) -> Option<Settings> {
    let mut json = json!({});
    *place(&mut json, name) = value.clone();
    prepare(&mut json);
    serde_json::from_value(json).ok()
}

fn flatten(settings: Value) -> Values {
    let Value::Object(settings) = settings else { return Values::new() };
    let mut values = Values::new();
    for (key, value) in settings {
        match value {
            Value::Object(group) if GROUPS.contains(&&*key) => {
                values.extend(group.into_iter().map(|(name, value)| (format!("{key}.{name}"), value)));
            }
            value => drop(values.insert(key, value)),
        }
    }
    values
}

fn place<'a>(settings: &'a mut Value, name: &str) -> &'a mut Value {
    match name.split_once('.').filter(|(group, _)| GROUPS.contains(group)) {
        Some((group, key)) => &mut settings[group][key],
        None => &mut settings[name],
    }
}
