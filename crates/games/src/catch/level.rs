use serde::Serialize;
use ts_rs::TS;

use super::land::Land;

/// From 1 to 51.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Level(pub(super) u8);

impl Level {
    /// How many good emoji there are. Each rules version has its own last level.
    pub const COUNT: usize = 51;
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(Self::COUNT as u8);

    /// The nearest level to `number`.
    pub fn new(number: i32) -> Self {
        Self(number.clamp(Self::FIRST.0.into(), Self::LAST.0.into()) as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub fn next(self) -> Option<Self> {
        (self != Self::LAST).then_some(Self(self.0 + 1))
    }
}

impl Land {
    pub fn of_level(level: Level) -> Self {
        Self::at(level.number().into())
    }
}
