use std::ops::RangeInclusive;

use super::{Bar, Size, Travel};
use crate::Tick;
use crate::catch::{Bonus, Hazard, Level, SECOND, Tempo};

/// Every number and pool of one rules version. `cargo xtask balance` shows what they do to simulated players.
///
/// Only units and shared geometry are constants elsewhere: the tick, the field, a flight's path and the greatest lag
/// of a press. Every version and the page rely on those, so they never change.
#[derive(Debug)]
pub struct Tuning {
    pub(super) last_level: Level,
    /// For each level, what its emoji multiplies its base points by.
    pub(super) multipliers: &'static [u64],
    /// The tempo of each level in turn, repeating.
    pub(super) tempos: &'static [Tempo],

    /// How many earlier levels' emoji still spawn.
    pub(super) pool_depth: u8,
    pub(super) bonuses: &'static [Bonus],
    pub(super) hazards: &'static [Hazard],
    pub(super) bonus_percent: u32,
    /// The chance that a spawn other than a bonus is bad. It rises evenly from the first level to the last.
    pub(super) bad_percent: RangeInclusive<u32>,

    pub(super) first_spawn: Travel,
    pub(super) delay_ms: RangeInclusive<i32>,
    /// The spawn delay reaches its floor when the score has this many digits.
    pub(super) ramp_digits: f64,
    pub(super) delay_jitter_percent: i32,
    pub(super) size: RangeInclusive<i32>,
    pub(super) flight_ms: RangeInclusive<i32>,
    /// How far each emoji rises from the one before, in thousandths of the width, so that they rarely pile up.
    pub(super) lane_step: RangeInclusive<i32>,
    /// From the smallest size to the largest, in field units.
    pub(super) radius: RangeInclusive<i32>,
    /// The least radius at which a wanted emoji can be caught: 22 CSS px on the smallest phone.
    pub(super) min_reach: i32,
    pub(super) sway: RangeInclusive<i32>,

    /// How long 🚀 and 🐌 last.
    pub(super) boost: Tick,
    pub(super) rocket_tempo: Tempo,
    pub(super) snail_tempo: Tempo,
    /// How long 📦 spawns on every tick, and how long after that another 📦 does nothing.
    pub(super) burst: Tick,
    pub(super) rest_after_burst: Tick,

    pub(super) base_scale: i32,
    pub(super) most_base_points: u32,
    /// A bad catch costs the score divided by this.
    pub(super) score_penalty_divisor: u64,
    /// A bad catch divides the bar by this.
    pub(super) bar_penalty_divisor: u32,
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
    last_level: Level(51),
    multipliers: &FIBONACCI,
    tempos: {
        const NORMAL: Tempo = Tempo::NORMAL;
        &[NORMAL, NORMAL, NORMAL, NORMAL, Tempo::DOUBLE, NORMAL, NORMAL, NORMAL, NORMAL, Tempo::HALF]
    },

    pool_depth: 20,
    bonuses: &[Bonus::Dynamite, Bonus::Parcel, Bonus::Rocket, Bonus::Snail],
    hazards: &[Hazard::Skull, Hazard::Crossbones, Hazard::Poo],
    bonus_percent: 1,
    bad_percent: 10..=60,

    first_spawn: Travel::from_ms(200),
    delay_ms: 100..=800,
    ramp_digits: 6.0,
    delay_jitter_percent: 25,
    size: 10..=30,
    flight_ms: 3000..=8000,
    lane_step: 250..=750,
    radius: 175..=335,
    min_reach: 260,
    sway: 30..=130,

    boost: 5 * SECOND,
    rocket_tempo: Tempo::DOUBLE,
    snail_tempo: Tempo::HALF,
    burst: SECOND,
    rest_after_burst: SECOND,

    base_scale: 7,
    most_base_points: 10,
    score_penalty_divisor: 10,
    bar_penalty_divisor: 2,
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

const FIBONACCI: [u64; Level::COUNT] = {
    let mut numbers = [1; Level::COUNT];
    numbers[1] = 2;
    let mut index = 2;
    while index < Level::COUNT {
        numbers[index] = numbers[index - 1] + numbers[index - 2];
        index += 1;
    }
    numbers
};

impl Tuning {
    pub(super) fn multiplier(&self, level: Level) -> u64 {
        self.multipliers[level.index()]
    }

    pub fn tempo(&self, level: Level) -> Tempo {
        self.tempos[level.index() % self.tempos.len()]
    }

    pub(super) fn bad_percent(&self, level: Level) -> u32 {
        let (first, last) = (self.bad_percent.start(), self.bad_percent.end());
        first + level.index() as u32 * (last - first) / self.last_level.index() as u32
    }

    /// The levels whose emoji can spawn.
    pub(super) fn good_pool(&self, level: Level) -> RangeInclusive<i32> {
        level.0.saturating_sub(self.pool_depth).max(1).into()..=level.0.into()
    }

    /// A burst and the rest that follows it.
    pub(super) fn parcel(&self) -> Tick {
        self.burst + self.rest_after_burst
    }

    /// Falls from the longest to the shortest as the score gains digits.
    pub(super) fn spawn_delay_ms(&self, score: u64) -> i32 {
        let ramp = (libm::log10(1.0 + score as f64) / self.ramp_digits).min(1.0);
        self.delay_ms.end() - (f64::from(width(&self.delay_ms)) * ramp) as i32
    }

    pub(super) fn radius(&self, size: Size) -> i32 {
        self.radius.start() + width(&self.radius) * (i32::from(size.0) - self.size.start()) / width(&self.size)
    }

    /// At least 1: half for being small, half for being fast.
    pub(super) fn base_points(&self, size: Size, flight_ms: i32) -> u8 {
        let whole = width(&self.flight_ms);
        let smallness = (self.size.end() - i32::from(size.0)) * whole / width(&self.size);
        let swiftness = self.flight_ms.end() - flight_ms;
        let points = (self.base_scale * (smallness + swiftness)).unsigned_abs().div_ceil(whole.unsigned_abs());
        points.clamp(1, self.most_base_points) as u8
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

fn width(range: &RangeInclusive<i32>) -> i32 {
    range.end() - range.start()
}
