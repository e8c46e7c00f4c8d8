//! Each setting merges by itself: the latest choice wins, and a default that nobody chose never does.
//!
//! `chosen` has `[time, value]` for each choice. It is inside the settings, so the first release carries the two together.
//! That release changes a setting and leaves `chosen` alone, as a text editor does, which is how such a change is seen.

use serde_json::{Value, json};

use super::Settings;
use crate::{Moment, unknown};

impl Settings {
    /// Dates whatever `change` changes. A choice is always after the one that it replaces, whatever the clock says.
    pub fn choose(&mut self, now: Moment, change: impl FnOnce(&mut Self)) {
        self.date_other_changes();
        change(self);
        // One second is left between the two for a change that someone else makes.
        self.date_changes(now.into(), 2);
    }

    /// A change that was not dated counts as made a second after the choice that it replaced.
    pub fn date_other_changes(&mut self) {
        self.date_changes(0, 1);
    }

    /// Whether the player has chosen anything but a mode.
    pub(crate) fn is_chosen(&self) -> bool {
        self.dated().chosen.keys().any(|name| !name.starts_with("modes."))
    }

    pub(crate) fn absorb(&mut self, other: &Self) {
        if self == other {
            return;
        }
        let (mut chosen, mut values) = (self.dated().chosen, self.values());
        unknown::merge(&mut chosen, &other.dated().chosen);
        for (name, choice) in &chosen {
            if let Some((_, value)) = read(choice) {
                values.insert(name.clone(), value.clone());
            }
        }
        *self = Self { chosen, ..Self::from_values(values) };
    }

    fn dated(&self) -> Self {
        let mut dated = self.clone();
        dated.date_other_changes();
        dated
    }

    fn date_changes(&mut self, now: u64, gap: u64) {
        let (mut values, defaults) = (self.values(), Self::default().values());
        for (name, _) in self.chosen.iter().filter(|(_, choice)| read(choice).is_some()) {
            values.entry(name).or_insert(Value::Null);
        }
        for (name, value) in values {
            let default = defaults.get(&name).unwrap_or(&Value::Null);
            let (at, last) = self.chosen.get(&name).and_then(read).unwrap_or((0, default));
            if value != *last {
                self.chosen.insert(name, json!([now.max(at.saturating_add(gap)), value]));
            }
        }
    }
}

fn read(choice: &Value) -> Option<(u64, &Value)> {
    Some((choice.get(0)?.as_u64()?, choice.get(1)?))
}
