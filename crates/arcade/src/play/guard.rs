//! Keeps a result's buttons asleep until the taps that ended the run have stopped.

use std::time::Duration;

const SHORTEST: Duration = Duration::from_millis(700);
const LONGEST: Duration = Duration::from_secs(3);
/// Taps that are this close together are a rhythm, and another is expected. It allows for one a second.
pub const RHYTHM: Duration = Duration::from_millis(1150);
/// The wait after a tap that is not part of one.
const CALM: Duration = Duration::from_millis(400);

/// Times are since the run began.
#[derive(Default)]
pub(super) struct Guard {
    now: Duration,
    last_tap: Option<Duration>,
    quiet_at: Duration,
    ended_at: Duration,
}

impl Guard {
    pub fn pass(&mut self, span: Duration) {
        self.now += span;
    }

    pub fn tap(&mut self) {
        let is_in_rhythm = self.last_tap.replace(self.now).is_some_and(|last| self.now - last <= RHYTHM);
        self.quiet_at = self.now + if is_in_rhythm { RHYTHM } else { CALM };
    }

    /// The run has ended.
    pub fn raise(&mut self) {
        self.ended_at = self.now;
    }

    /// How long until the buttons wake. `None` once they have.
    pub fn left(&self) -> Option<Duration> {
        let wakes_at = self.quiet_at.clamp(self.ended_at + SHORTEST, self.ended_at + LONGEST);
        (self.now < wakes_at).then(|| wakes_at - self.now)
    }
}
