//! Effects in the form that the recorded visits hold them.

use arcade::Effect;
use serde_json::{Value, json};

use crate::hex;

/// `None` for a save, which is compared apart: when a profile is saved is no part of the promise.
pub fn to_json(effect: &Effect) -> Option<Value> {
    Some(match effect {
        Effect::Save(_) => return None,
        Effect::Play(cue) => json!({ "play": format!("{cue:?}") }),
        Effect::Audio(audio) => {
            let activity = format!("{:?}", audio.activity);
            json!({ "audio": { "enabled": audio.enabled, "volume": audio.volume, "activity": activity } })
        }
        Effect::Keep { name, bytes } => json!({ "keep": name, "bytes": hex::encode(bytes) }),
        Effect::Offer { name, bytes } => match serde_json::from_slice::<Value>(bytes) {
            Ok(profile) => json!({ "offer": name, "profile": profile }),
            Err(_) => json!({ "offer": name, "bytes": hex::encode(bytes) }),
        },
        Effect::Wire(wire) => json!({ "wire": format!("{wire:?}") }),
        Effect::Host(is_hosting) => json!({ "host": is_hosting }),
    })
}
