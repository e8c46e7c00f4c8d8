//! Page times arrive as fractional milliseconds and are rounded to whole microseconds once. Spans between them then
//! add up exactly, however a stretch of time is cut into frames.

use std::time::Duration;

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
