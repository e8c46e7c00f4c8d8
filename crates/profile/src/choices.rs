//! Settings that are one of a list, such as the language.
//!
//! The first release calls a profile damaged if such a key holds a value that it does not know. So a later value is
//! stored under a second key, which that release keeps without reading, and the first key is left at its default.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Language, Look};

struct Choice {
    /// A JSON pointer from the settings to the object that has it.
    parent: &'static str,
    key: &'static str,
    later_key: &'static str,
    default: Option<&'static str>,
    /// The values that the first release reads. This list never grows.
    released: &'static [&'static str],
    is_known: fn(&Value) -> bool,
}

const CHOICES: [Choice; 2] = [
    Choice {
        parent: "",
        key: "language",
        later_key: "laterLanguage",
        default: None,
        released: &["en", "ru"],
        is_known: reads_as::<Language>,
    },
    Choice {
        parent: "/comfort",
        key: "look",
        later_key: "laterLook",
        default: Some("bundled"),
        released: &["bundled", "twemoji", "system", "ascii"],
        is_known: reads_as::<Look>,
    },
];

/// From this build's form of the settings to the stored one.
pub fn store(settings: &mut Value) {
    for_each(settings, |choice, keys| {
        choice.set_aside_unless(keys, |name| choice.released.iter().any(|released| name == released));
    });
}

/// Puts each choice under its first key, whether or not this build knows it.
pub fn unfold(settings: &mut Value) {
    for_each(settings, |choice, keys| {
        // If the first key has left its default, the player has chosen again in a build that lacks the later value.
        let is_default = keys.get(choice.key).is_none_or(|value| *value == Value::from(choice.default));
        if let Some(later) = keys.remove(choice.later_key).filter(|_| is_default) {
            keys.insert(choice.key.into(), later);
        }
    });
}

/// From the unfolded form to this build's. A value that this build lacks is kept, and counts as the default.
pub fn fold(settings: &mut Value) {
    for_each(settings, |choice, keys| choice.set_aside_unless(keys, choice.is_known));
}

fn for_each(settings: &mut Value, change: impl Fn(&Choice, &mut Map<String, Value>)) {
    for choice in &CHOICES {
        if let Some(keys) = settings.pointer_mut(choice.parent).and_then(Value::as_object_mut) {
            change(choice, keys);
        }
    }
}

impl Choice {
    fn set_aside_unless(&self, keys: &mut Map<String, Value>, may_stay: impl Fn(&Value) -> bool) {
        if let Some(name) = keys.get_mut(self.key).filter(|value| value.is_string() && !may_stay(value)) {
            let later = std::mem::replace(name, self.default.into());
            keys.insert(self.later_key.into(), later);
        }
    }
}

fn reads_as<T: DeserializeOwned>(value: &Value) -> bool {
    serde_json::from_value::<T>(value.clone()).is_ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::Profile;

    fn open(settings: Value) -> Profile {
        let stored = json!({ "version": 1, "games": { "catch": { "best": 7 } }, "settings": settings });
        Profile::decode(stored.to_string().as_bytes()).unwrap()
    }

    #[test]
    fn a_value_that_this_build_lacks_costs_nothing_and_is_stored_where_the_first_release_ignores_it() {
        let profile = open(json!({ "language": "tlh", "volume": 30, "comfort": { "look": "oils" } }));
        let settings = &profile.settings;
        assert_eq!((settings.language, settings.comfort.look, settings.volume), (None, Look::Bundled, 30));

        let stored = profile.to_json();
        let values = ["/language", "/laterLanguage", "/comfort/look", "/comfort/laterLook"];
        let values = values.map(|key| stored["settings"].pointer(key).unwrap().as_str());
        assert_eq!(values, [None, Some("tlh"), Some("bundled"), Some("oils")]);
        assert_eq!(Profile::decode(stored.to_string().as_bytes()), Ok(profile));
    }

    #[test]
    fn a_later_value_holds_until_an_older_build_chooses_another() {
        assert_eq!(open(json!({ "language": null, "laterLanguage": "ru" })).settings.language, Some(Language::Ru));
        let chosen_again = open(json!({ "language": "en", "laterLanguage": "ru" }));
        assert_eq!(chosen_again, open(json!({ "language": "en" })));
    }
}
