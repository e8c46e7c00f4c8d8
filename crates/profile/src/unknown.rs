//! Keys that this build has no use for. They are kept, and merged by one rule that a later build's keys must suit:
//! objects merge key by key, and of any other two values the greater wins.

use std::cmp::Ordering;

use serde_json::Value;

pub(crate) type Unknown = serde_json::Map<String, Value>;

pub(crate) fn merge(ours: &mut Unknown, theirs: &Unknown) {
    for (key, theirs) in theirs {
        match (ours.entry(key).or_insert(Value::Null), theirs) {
            (Value::Object(ours), Value::Object(theirs)) => merge(ours, theirs),
            (ours, theirs) if compare(theirs, ours).is_gt() => *ours = theirs.clone(),
            _ => {}
        }
    }
}

/// A total order. Lists compare item by item, so of two `[time, value]` pairs the later is greater.
pub(crate) fn compare(a: &Value, b: &Value) -> Ordering {
    let kind = |value: &Value| match value {
        Value::Null => 0,
        Value::Bool(_) => 1,
        Value::Number(_) => 2,
        Value::String(_) => 3,
        Value::Array(_) => 4,
        Value::Object(_) => 5,
    };
    let by_content = match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.as_f64().partial_cmp(&b.as_f64()),
        (Value::Array(a), Value::Array(b)) => {
            a.iter().zip(b).map(|(a, b)| compare(a, b)).chain([a.len().cmp(&b.len())]).find(|order| order.is_ne())
        }
        _ => None,
    };
    let by_text = || a.to_string().cmp(&b.to_string());
    kind(a).cmp(&kind(b)).then(by_content.unwrap_or(Ordering::Equal)).then_with(by_text)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_stale_copy_never_beats_a_newer_one() {
        let stale = json!({ "stars": { "1": 3, "2": 1 }, "rank": 9, "isDone": false, "worn": [99, "hat"] });
        let newer = json!({ "stars": { "2": 2, "3": 1 }, "rank": 10, "isDone": true, "worn": [100, "cap"] });
        let both = json!({ "stars": { "1": 3, "2": 2, "3": 1 }, "rank": 10, "isDone": true, "worn": [100, "cap"] });
        for (mut ours, theirs) in [(stale.clone(), &newer), (newer.clone(), &stale)] {
            merge(ours.as_object_mut().unwrap(), theirs.as_object().unwrap());
            assert_eq!(ours, both);
        }
    }
}
