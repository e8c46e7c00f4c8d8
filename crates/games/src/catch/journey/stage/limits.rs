//! The limits of a valid stage. Codes that keep to them are in players' hands, so a limit may widen, and never narrow.

use std::ops::RangeInclusive;

use super::wave::Millis;

pub const SECONDS: RangeInclusive<u32> = 20..=60;
pub const BOSS_SECONDS: RangeInclusive<u32> = 20..=120;
pub const QUICKEN: RangeInclusive<i32> = 0..=50;
pub const GUST_EVERY: RangeInclusive<Millis> = 3500..=20_000;
pub const GUST_STRENGTH: RangeInclusive<i32> = 1..=50;
/// Of a night's light, and of its dark. Even under 🚀, the sky then flashes only once a second.
pub const LIGHT: RangeInclusive<Millis> = 1000..=20_000;

/// In `waves` and `also` together.
pub const MOST_WAVES: usize = 8;
/// Gaps count too.
pub const WAVE_SIZE: RangeInclusive<usize> = 1..=12;
pub const LIFE: RangeInclusive<Millis> = 1500..=16_000;
pub const STEP: RangeInclusive<Millis> = 0..=10_000;
pub const GAP: RangeInclusive<Millis> = 200..=90_000;
pub const TIMES: RangeInclusive<u32> = 1..=100;
/// A lane or a depth.
pub const PLACE: RangeInclusive<i32> = 0..=100;

/// To collect.
pub const KINDS: RangeInclusive<usize> = 1..=3;
pub const DISHES: RangeInclusive<usize> = 1..=3;
pub const INGREDIENTS: RangeInclusive<usize> = 2..=5;
pub const PHASES: RangeInclusive<usize> = 1..=5;
/// Of one phase.
pub const HEALTH: RangeInclusive<u32> = 1..=30;
pub const PACE: RangeInclusive<Millis> = 200..=8000;
pub const PARTS: RangeInclusive<usize> = 1..=16;

pub const HIGHEST_MARK: u32 = 999_999;
/// For [`Stage::cost`](super::Stage::cost). It is no more than twice what Journey's busiest stage has in the air.
pub const MOST_COST: u32 = 50;
/// In characters, for a stage that a player has made.
pub const LONGEST_CODE: usize = 512;
