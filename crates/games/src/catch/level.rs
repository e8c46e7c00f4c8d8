use std::ops::RangeInclusive;

use serde::Serialize;
use ts_rs::TS;

use super::Tempo;

/// How many earlier levels' emoji still spawn.
const POOL_DEPTH: u8 = 20;

const MULTIPLIERS: [u64; Level::COUNT] = {
    let mut fibonacci = [1; Level::COUNT];
    fibonacci[1] = 2;
    let mut index = 2;
    while index < Level::COUNT {
        fibonacci[index] = fibonacci[index - 1] + fibonacci[index - 2];
        index += 1;
    }
    fibonacci
};

/// From 1 to 51.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Level(u8);

impl Level {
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

    /// What this level's emoji multiplies its base points by.
    pub fn multiplier(self) -> u64 {
        MULTIPLIERS[self.index()]
    }

    pub fn tempo(self) -> Tempo {
        match self.0 % 10 {
            5 => Tempo::DOUBLE,
            0 => Tempo::HALF,
            _ => Tempo::NORMAL,
        }
    }

    /// The chance that a spawn other than a bonus is bad: 10% on the first level, rising evenly to 60% on the last.
    pub(super) fn bad_percent(self) -> u32 {
        10 + self.index() as u32 * 50 / (Self::COUNT as u32 - 1)
    }

    /// The levels whose emoji can spawn.
    pub(super) fn pool(self) -> RangeInclusive<i32> {
        self.0.saturating_sub(POOL_DEPTH).max(1).into()..=self.0.into()
    }
}
