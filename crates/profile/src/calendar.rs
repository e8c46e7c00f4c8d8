//! What a streak must know of the player's travels.

use games::Day;
use serde::{Deserialize, Serialize};

use crate::merge::Merge;
use crate::table::slot;
use crate::time::LocalTime;

const MINUTES_IN_A_DAY: i16 = 24 * 60;
/// The world's clocks are up to 26 hours apart, so travel skips this many dates at most.
pub(crate) const MOST_SKIPPED: Day = 2;
const SUMMER_TIME: i16 = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Calendar {
    /// The latest daily that was played outside UTC, and its zone.
    pub last_daily: Option<(Day, i16)>,
    /// Dates that travel took from the player. They neither break a streak nor add to it.
    pub skipped: Vec<Day>,
}

impl Calendar {
    pub fn skip(&mut self, day: Day) {
        slot(&mut self.skipped, day, |day| day);
    }

    /// How many dates the player may have lost by moving east since the daily of `played`.
    pub fn days_lost(&self, played: Day, now: LocalTime) -> Day {
        let zone = self.last_daily.filter(|&(day, _)| day == played).map_or(0, |(_, zone)| zone);
        match now.zone.saturating_sub(zone) {
            ..=SUMMER_TIME => now.day().saturating_sub(LocalTime { zone, ..now }.day()),
            minutes if minutes <= MINUTES_IN_A_DAY => 1,
            _ => MOST_SKIPPED,
        }
    }
}

impl Merge for Calendar {
    fn merge(&mut self, Self { last_daily, skipped }: &Self) {
        self.last_daily = self.last_daily.max(*last_daily);
        skipped.iter().for_each(|&day| self.skip(day));
    }
}
