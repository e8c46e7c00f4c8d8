//! Settings that are one of a list, such as the language.
//!
//! The first release calls a profile damaged if such a key holds a value that it does not know. So a later value is
//! stored under a second key, which that release keeps without reading, and the first key is left at its default.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{Language, Look};

struct Choice {
    /// A JSON pointer to the object that has it.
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
        parent: "/settings",
        key: "language",
        later_key: "laterLanguage",
        default: None,
        released: &["en", "ru"],
        is_known: reads_as::<Language>,
    },
    Choice {
        parent: "/settings/comfort",
        key: "look",
        later_key: "laterLook",
        default: Some("bundled"),
        released: &["bundled", "twemoji", "system", "ascii"],
        is_known: reads_as::<Look>,
    },
];

/// From this build's form to the stored one.
pub fn store(profile: &mut Value) {
    for choice in CHOICES {
        if let Some(keys) = profile.pointer_mut(choice.parent).and_then(Value::as_object_mut) {
            choice.set_aside_unless(keys, |name| choice.released.iter().any(|released| name == released));
        }
    }
}

/// From the stored form to this build's. A value that this build lacks is kept, and counts as the default.
pub fn load(profile: &mut Value) {
    for choice in CHOICES {
        let Some(keys) = profile.pointer_mut(choice.parent).and_then(Value::as_object_mut) else { continue };
        choice.set_aside_unless(keys, choice.is_known);
        if keys.get(choice.key).is_some_and(|value| *value != Value::from(choice.default)) {
            // The player has since chosen again, in a build that does not have the later value.
            keys.remove(choice.later_key);
        } else if let Some(later) = keys.get(choice.later_key).filter(|later| (choice.is_known)(later)).cloned() {
            keys.remove(choice.later_key);
            keys.insert(choice.key.into(), later);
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
