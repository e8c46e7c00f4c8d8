//! Page times arrive as fractional milliseconds and are rounded to whole microseconds once. Spans between them then
//! add up exactly, however a stretch of time is cut into frames.

use std::time::Duration;

use crate::calendar::{Day, Moment, SECONDS_IN_A_DAY};

/// A frame's time can be a little earlier than the last input's. Any more than this is a reloaded page.
const JITTER: Duration = Duration::from_millis(100);
/// The year 2100. Each run must begin after the last, so a clock that is far wrong must leave seconds to spare.
const LATEST_MOMENT: Moment = 4_102_444_800;
/// About 30 years, which keeps every time exact as a JavaScript number.
const LATEST_MS: f64 = 1e12;

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("a time must be a number of milliseconds from 0 to 10^12")]
pub struct BadTime;

pub fn from_page(ms: f64) -> Result<Duration, BadTime> {
    if (0.0..=LATEST_MS).contains(&ms) { Ok(Duration::from_micros((ms * 1000.0).round() as u64)) } else { Err(BadTime) }
}

pub fn to_page(time: Duration) -> f64 {
    time.as_micros() as u64 as f64 / 1000.0
}

/// The page's time, and the date that follows from it.
#[derive(Default)]
pub struct Clock {
    now: Duration,
    /// One instant, as a date and as a page time.
    reference: (Moment, Duration),
}

impl Clock {
    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn moment(&self) -> Moment {
        let (moment, then) = self.reference;
        moment.saturating_add(self.now.saturating_sub(then).as_secs() as u32)
    }

    pub fn today(&self) -> Day {
        self.moment() / SECONDS_IN_A_DAY
    }

    /// A reloaded page counts from zero again.
    pub fn rewind_if_reloaded(&mut self, now: Duration) {
        if now + JITTER < self.now {
            self.now = now;
        }
    }

    /// Returns how much time has passed, which is none if `time` is in the past.
    pub fn advance_to(&mut self, time: Duration) -> Duration {
        let span = time.saturating_sub(self.now);
        self.now += span;
        span
    }

    /// Returns how far forward that moved the date.
    pub fn set_date(&mut self, moment: Moment) -> Duration {
        let jump = moment.saturating_sub(self.moment());
        self.reference = (moment.min(LATEST_MOMENT), self.now);
        Duration::from_secs(jump.into())
    }
}
