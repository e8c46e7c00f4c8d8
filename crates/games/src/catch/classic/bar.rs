use serde::Serialize;

use crate::Tick;

const POINT: u32 = 1_000_000;

/// An amount of the progress bar, which runs from 0 to 100 points. Held in millionths of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Bar(pub(super) u32);

impl Bar {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self::points(100);

    pub const fn points(points: u32) -> Self {
        Self(points * POINT)
    }

    pub const fn hundredths(hundredths: u32) -> Self {
        Self(hundredths * (POINT / 100))
    }

    pub fn as_points(self) -> f64 {
        f64::from(self.0) / f64::from(POINT)
    }

    /// Rounded up, so that 0 is only ever shown for a lost run.
    pub fn whole_points(self) -> u32 {
        self.0.div_ceil(POINT)
    }

    /// Adds `gain` × `points` / `multiplier`.
    pub(super) fn fill(&mut self, gain: Bar, points: u64, multiplier: u64) {
        let added = u64::from(gain.0) * points / multiplier;
        self.0 = (u64::from(self.0) + added).min(Self::FULL.0.into()) as u32;
    }

    pub(super) fn drain(&mut self, amount: Bar) {
        self.0 = self.0.saturating_sub(amount.0);
    }

    /// Rounds up, so that dividing alone never ends a run.
    pub(super) fn divide(&mut self, divisor: u32) {
        self.0 = self.0.div_ceil(divisor);
    }

    pub(super) fn ticks_to_next_whole_point(self, drain: Bar) -> Option<Tick> {
        Self(self.0 - self.whole_points().saturating_sub(1) * POINT).ticks_to_empty(drain)
    }

    pub(super) fn ticks_to_empty(self, drain: Bar) -> Option<Tick> {
        (drain != Self::EMPTY).then(|| self.0.div_ceil(drain.0))
    }
}
