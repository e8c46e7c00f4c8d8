use std::ops::RangeInclusive;

use super::{Bar, Level, SECOND, Size, Tempo};
use crate::Tick;

/// The numbers that balance Catch. `cargo xtask balance` shows what they do to simulated players.
#[derive(Debug)]
pub struct Tuning {
    /// The spawn delay reaches its floor when the score has this many digits.
    pub(super) ramp_digits: f64,
    pub(super) delay_jitter_percent: i32,
    /// From the smallest size to the largest, in field units.
    pub(super) radius: RangeInclusive<i32>,
    /// The least radius at which a wanted emoji can be caught: 22 CSS px on the smallest phone.
    pub(super) min_reach: i32,
    pub(super) sway: RangeInclusive<i32>,
    pub(super) base_scale: i32,
    pub(super) starting_bar: Bar,
    /// What each base point of the newest emoji adds.
    pub(super) gain: Bar,
    pub(super) grace: Tick,
    /// Per second on the first level. It climbs steeply through the warm-up levels and gently ever after.
    pub(super) drain: Bar,
    pub(super) warm_up_levels: u32,
    pub(super) drain_per_warm_up_level: Bar,
    pub(super) drain_per_level: Bar,
    /// A slow tempo scales the drain down with the spawn rate, and then by this too: an emoji worth having takes
    /// longer to turn up, so an equal share would make slow levels the deadliest.
    pub(super) slow_drain_percent: u32,
    pub(super) victory_lap: Tick,
}

pub(super) const V1: Tuning = Tuning {
    ramp_digits: 6.0,
    delay_jitter_percent: 25,
    radius: 175..=335,
    min_reach: 260,
    sway: 30..=130,
    base_scale: 7,
    starting_bar: Bar::points(35),
    gain: Bar::hundredths(215),
    grace: 2 * SECOND,
    drain: Bar::hundredths(250),
    warm_up_levels: 8,
    drain_per_warm_up_level: Bar::hundredths(54),
    drain_per_level: Bar::hundredths(2),
    slow_drain_percent: 80,
    victory_lap: 30 * SECOND,
};

impl Tuning {
    /// Falls from 800 to 100 as the score gains digits.
    pub(super) fn spawn_delay_ms(&self, score: u64) -> i32 {
        let ramp = (libm::log10(1.0 + score as f64) / self.ramp_digits).min(1.0);
        800 - (700.0 * ramp) as i32
    }

    pub(super) fn radius(&self, size: Size) -> i32 {
        self.radius.start() + (self.radius.end() - self.radius.start()) * (i32::from(size.0) - 10) / 20
    }

    /// From 1 to 10: half for being small, half for being fast.
    pub(super) fn base_points(&self, size: Size, flight_ms: i32) -> u8 {
        const WHOLE: u32 = 5000;
        let smallness = (30 - i32::from(size.0)) * 250;
        let swiftness = 8000 - flight_ms;
        (self.base_scale * (smallness + swiftness)).unsigned_abs().div_ceil(WHOLE).clamp(1, 10) as u8
    }

    pub(super) fn drain_per_tick(&self, level: Level, tempo: Tempo) -> Bar {
        let climbed = level.index() as u32;
        let warm_up = self.drain_per_warm_up_level.0 * climbed.min(self.warm_up_levels);
        let drain = (self.drain.0 + warm_up + self.drain_per_level.0 * climbed) / SECOND;
        if tempo >= Tempo::NORMAL {
            return Bar(drain);
        }
        Bar(drain * tempo.quarters() / Tempo::NORMAL.quarters() * self.slow_drain_percent / 100)
    }
}
