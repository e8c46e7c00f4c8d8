use std::ops::{Add, Sub};

use serde::Serialize;

use crate::Tick;
use crate::catch::{Press, TICK_MS, Tempo};

impl Tempo {
    pub fn over_ms(self, ms: u32) -> Travel {
        Travel(i64::from(ms) * i64::from(self.quarters()))
    }

    pub(super) fn ticks_to_cover(self, distance: Travel) -> Tick {
        distance.0.unsigned_abs().div_ceil(self.over_ms(TICK_MS).0.unsigned_abs()) as Tick
    }
}

/// Time as a flying emoji feels it: game time multiplied by the tempo. Held in quarters of a millisecond.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Travel(pub(super) i64);

impl Travel {
    pub const ZERO: Self = Self(0);

    pub const fn from_ms(ms: i32) -> Self {
        Self(ms as i64 * 4)
    }

    pub fn as_ms(self) -> f64 {
        self.0 as f64 / 4.0
    }
}

impl Add for Travel {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Travel {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

const REMEMBERED_TICKS: usize = (Press::MAX_LAG_MS as u32 / TICK_MS) as usize;

/// The one clock that all emoji fly by. It remembers recent tempos, so it can tell where they were a moment ago.
#[derive(Clone, Debug)]
pub(super) struct FlightClock {
    pub now: Travel,
    /// Newest first.
    pub past: [Tempo; REMEMBERED_TICKS],
}

impl Default for FlightClock {
    fn default() -> Self {
        Self { now: Travel::ZERO, past: [Tempo::NORMAL; REMEMBERED_TICKS] }
    }
}

impl FlightClock {
    pub fn advance(&mut self, tempo: Tempo) {
        self.now = self.now + tempo.over_ms(TICK_MS);
        self.past.rotate_right(1);
        self.past[0] = tempo;
    }

    /// The reading `lag_ms` before the tick in progress, which runs at `tempo`, completes.
    pub fn before_next_tick(&self, lag_ms: u8, tempo: Tempo) -> Travel {
        let mut reading = self.now + tempo.over_ms(TICK_MS);
        let mut lag = u32::from(lag_ms);
        for tempo in std::iter::once(tempo).chain(self.past) {
            let span = lag.min(TICK_MS);
            reading = reading - tempo.over_ms(span);
            lag -= span;
        }
        reading
    }
}
