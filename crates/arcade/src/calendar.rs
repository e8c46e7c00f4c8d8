//! The date, as the page reports it, and the daily challenge that follows from it.

use std::time::Duration;

use games::{Dice, Seed, Stream};

use crate::cabinets::GameId;

/// Seconds since the start of 1970, in UTC.
pub type Moment = u32;
/// Days since then.
pub type Day = u32;

const DAY: u32 = 24 * 60 * 60;
/// The year 2100. Each run must begin after the last, so a clock that is far wrong must leave seconds to spare.
const LATEST: Moment = 4_102_444_800;

#[derive(Clone, Copy, Default)]
pub(crate) struct Calendar {
    /// One moment, on the wall's clock and on the page's.
    wall: Moment,
    page: Duration,
}

impl Calendar {
    pub fn new(wall: Moment, page: Duration) -> Self {
        Self { wall: wall.min(LATEST), page }
    }

    pub fn moment(self, now: Duration) -> Moment {
        self.wall.saturating_add(now.saturating_sub(self.page).as_secs() as u32)
    }

    pub fn day(self, now: Duration) -> Day {
        self.moment(now) / DAY
    }
}

/// The same for everyone, and short enough to type. It must never change.
pub fn daily_seed(game: GameId, day: Day) -> Seed {
    Dice::new(day * 16 + game as u32, Stream::Seeds).below(1_000_000)
}
