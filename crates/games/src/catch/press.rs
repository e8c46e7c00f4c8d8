use super::field::Point;
use super::time::TICK_MS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub at: Point,
    /// When it happened: this many milliseconds before the tick in progress completes.
    pub lag_ms: u8,
}

impl Press {
    /// A press may be 100 ms older than the tick in progress. An older one counts as that old.
    pub const MAX_LAG_MS: u8 = 100 + TICK_MS as u8;
}
