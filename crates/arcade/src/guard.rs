//! Keeps buttons asleep until the taps that were meant for a run have stopped: on a result, a match's pause or a question.

use std::time::Duration;

/// Taps that are this close together are a rhythm, and another is expected. It allows for one a second.
pub const RHYTHM: Duration = Duration::from_millis(1150);
/// The wait after a tap that is not part of one.
const CALM: Duration = Duration::from_millis(400);

/// The shortest and the longest time for which buttons sleep.
#[derive(Clone, Copy)]
pub(crate) struct Sleep(Duration, Duration);

impl Sleep {
    pub const NONE: Self = Self(Duration::ZERO, Duration::ZERO);
    pub const RESULT: Self = Self(Duration::from_millis(700), Duration::from_secs(3));
    /// It takes several people longer to see that it is over.
    pub const MATCH_RESULT: Self = Self(Duration::from_millis(1200), Duration::from_secs(6));
    pub const MATCH_PAUSE: Self = Self(Duration::ZERO, Duration::from_secs(6));
}

/// Times are since it was made.
#[derive(Default)]
pub(crate) struct Guard {
    now: Duration,
    last_tap: Option<Duration>,
    quiet_at: Duration,
    earliest_waking: Duration,
    latest_waking: Duration,
}

impl Guard {
    pub fn pass(&mut self, span: Duration) {
        self.now += span;
    }

    pub fn tap(&mut self) {
        let is_in_rhythm = self.last_tap.replace(self.now).is_some_and(|last| self.now - last <= RHYTHM);
        self.quiet_at = self.now + if is_in_rhythm { RHYTHM } else { CALM };
    }

    /// Play has stopped.
    pub fn raise(&mut self, Sleep(shortest, longest): Sleep) {
        (self.earliest_waking, self.latest_waking) = (self.now + shortest, self.now + longest);
    }

    /// How long until the buttons wake. `None` once they have.
    pub fn left(&self) -> Option<Duration> {
        let wakes_at = self.quiet_at.clamp(self.earliest_waking, self.latest_waking);
        (self.now < wakes_at).then(|| wakes_at - self.now)
    }
}
