//! The inputs that are read by a later part, because nothing that works without it sends them.

use parts::{Part, Portal, Rest, Together, WorkshopEditor, WorldParty};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::environment::Environment;

/// The name of each input or control that has [`read`] as its `deserialize_with`.
const NAMES: [&str; 13] = [
    "settings",
    "today",
    "workshop",
    "boards",
    "missions",
    "records",
    "transport",
    "data",
    "friends",
    "result",
    "steer",
    "face",
    "brush",
];

pub(crate) fn read<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<T, D::Error> {
    Rest.run(|| T::deserialize(deserializer))
}

pub(crate) fn read_in_portal<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<T, D::Error> {
    Portal.run(|| T::deserialize(deserializer))
}

pub(crate) fn read_in_together<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<T, D::Error> {
    Together.run(|| T::deserialize(deserializer))
}

pub(crate) fn read_in_party<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<T, D::Error> {
    WorldParty.run(|| T::deserialize(deserializer))
}

pub(crate) fn read_in_editor<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<T, D::Error> {
    WorkshopEditor.run(|| T::deserialize(deserializer))
}

/// Takes out of a request those that have come before their part. Like any input for another screen, they are ignored.
pub(crate) fn leave_out(request: &mut Value, environment: &Environment) {
    let (lacks_rest, lacks_portal) = (environment.part(Rest).is_none(), environment.part(Portal).is_none());
    let is_early = |input: &Value| {
        lacks_rest && NAMES.iter().any(|&name| input.get(name).is_some())
            || lacks_portal && input.get("portal").is_some()
            || environment.part(Together).is_none() && input.get("table").is_some()
            || environment.part(WorkshopEditor).is_none() && input.get("editor").is_some()
            || environment.part(WorldParty).is_none() && input.get("choices").is_some()
    };
    if let Some(Value::Array(inputs)) = request.get_mut("inputs") {
        inputs.retain(|stamped| !is_early(&stamped["input"]) && !is_early(&stamped["input"]["control"]));
    }
}
