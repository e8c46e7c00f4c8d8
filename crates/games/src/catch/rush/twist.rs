//! Each day of the week bends the daily its own way. The twist is part of the seed, so a shared seed brings it along.

use crate::{Day, Seed};

/// A seed's millions, from 1 to 7, name its twist. Any other seed has none.
const MILLION: Seed = 1_000_000;
const DAILY_SERIES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// Everything falls from above.
    Rain,
    /// Every formation turns.
    Spin,
    /// Formations end in gold as well.
    Gold,
    /// Every spike is there from the start.
    Thorns,
    /// Frenzies come sooner.
    Fever,
    /// Formations swing from side to side.
    Breeze,
    /// Every formation is a large one.
    Feast,
}

impl Twist {
    /// From Monday.
    pub const WEEK: [Self; 7] =
        [Self::Rain, Self::Spin, Self::Gold, Self::Thorns, Self::Fever, Self::Breeze, Self::Feast];

    /// The page has a text for each.
    pub fn name(self) -> &'static str {
        ["rain", "spin", "gold", "thorns", "fever", "breeze", "feast"][self as usize]
    }

    pub fn of(seed: Seed) -> Option<Self> {
        Self::WEEK.get((seed / MILLION).checked_sub(1)? as usize).copied()
    }
}

pub(super) fn daily_seed(day: Day) -> Seed {
    // The first day of 1970 was a Thursday.
    let weekday = (day % 7 + 3) % 7;
    (weekday + 1) * MILLION + crate::daily_seed(DAILY_SERIES, day)
}
