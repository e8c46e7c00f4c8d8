//! The inputs that are read by [`Rest`], because no screen that can show without it sends them.

use parts::{Part, Rest};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// The name of each input or control that has [`read`] as its `deserialize_with`.
const NAMES: [&str; 12] = [
    "settings",
    "today",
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

/// Takes them out of a request that has come before that part. Like any input for another screen, they are ignored.
pub(crate) fn leave_out(request: &mut Value) {
    let is_later = |input: &Value| NAMES.iter().any(|&name| input.get(name).is_some());
    if let Some(Value::Array(inputs)) = request.get_mut("inputs") {
        inputs.retain(|stamped| !is_later(&stamped["input"]) && !is_later(&stamped["input"]["control"]));
    }
}
