use std::time::Duration;

use games::Outcome;

const COUNT_BEAT: Duration = Duration::from_millis(350);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Running,
    /// Paused, or counting down from a pause.
    Resuming {
        left: Duration,
    },
    Over(Outcome),
}

impl Phase {
    pub const INTERRUPTED: Self = Self::Resuming { left: COUNT_BEAT.saturating_mul(3) };

    pub fn outcome(self) -> Option<Outcome> {
        if let Self::Over(outcome) = self { Some(outcome) } else { None }
    }

    /// The number that the count is at, and how long that will show.
    pub fn count(self) -> Option<(u8, Duration)> {
        let Self::Resuming { left } = self else { return None };
        let beats = (left.as_micros() as u32).div_ceil(COUNT_BEAT.as_micros() as u32);
        Some((beats as u8, left - COUNT_BEAT * (beats - 1)))
    }
}
