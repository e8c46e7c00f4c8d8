use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::merge::Merge;
use crate::time::Moment;

/// A value with the time at which it was chosen, stored as `[time, value]`. Of two copies the later choice wins. A
/// default has the time 0, so it never beats a choice.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Chosen<T>(u64, T);

impl<T: PartialEq> Chosen<T> {
    pub(crate) fn by_default(value: T) -> Self {
        Self(0, value)
    }

    /// The choice comes after the one that it replaces, whatever the clock says.
    pub(crate) fn choose(&mut self, value: T, now: Moment) {
        if value != self.1 {
            *self = Self(self.0.saturating_add(1).max(now.into()), value);
        }
    }
}

impl Chosen<u8> {
    /// Brings the value within these limits, and keeps its time.
    pub(crate) fn limit(&mut self, least: u8, most: u8) {
        self.1 = self.1.clamp(least, most);
    }
}

impl<T> Deref for Chosen<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.1
    }
}

impl<T: Ord + Clone> Merge for Chosen<T> {
    fn merge(&mut self, other: &Self) {
        if other > self {
            *self = other.clone();
        }
    }
}
