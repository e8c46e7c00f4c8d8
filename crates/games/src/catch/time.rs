use serde::Serialize;

use crate::Tick;

pub const TICK_MS: u32 = 10;
pub(super) const SECOND: Tick = 1000 / TICK_MS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub left: Tick,
    pub total: Tick,
}

/// How fast emoji spawn and fly, from ¼ to 4. Held in quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Tempo(u8);

impl Tempo {
    pub const HALF: Self = Self(2);
    pub const NORMAL: Self = Self(4);
    pub const DOUBLE: Self = Self(8);

    pub fn factor(self) -> f64 {
        f64::from(self.0) / f64::from(Self::NORMAL.0)
    }

    pub(super) fn times(self, other: Self) -> Self {
        Self(self.0 * other.0 / Self::NORMAL.0)
    }

    pub(super) fn quarters(self) -> u32 {
        self.0.into()
    }
}
