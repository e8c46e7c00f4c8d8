//! What the dailies must know besides their scores: the player's travels, and which medals they played for.

use games::Day;
use serde::{Deserialize, Serialize};

use crate::merge::Merge;
use crate::table::slot;
use crate::time::LocalTime;

const MINUTES_IN_A_DAY: i16 = 24 * 60;
/// The world's clocks are up to 26 hours apart, so travel skips this many dates at most.
pub(crate) const MOST_SKIPPED: Day = 2;
/// In minutes. With the flight, putting the clock forward by more than this can take a whole date.
const LONG_JOURNEY: i16 = 12 * 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Calendar {
    /// The latest day on which a daily was played, and the zone of its first.
    pub last_daily: Option<(Day, i16)>,
    /// Dates that travel took from the player. They neither break a streak nor add to it.
    pub skipped: Vec<Day>,
    /// The latest day on which a daily was played in a release that stored version 1, and had its own medals.
    pub last_old_daily: Option<Day>,
}

impl Calendar {
    pub fn skip(&mut self, day: Day) {
        slot(&mut self.skipped, day, |day| day);
    }

    /// How many dates the player may have lost by moving east since the daily of `played`.
    pub fn days_lost(&self, played: Day, now: LocalTime) -> Day {
        let ahead_of = |zone| now.day().saturating_sub(LocalTime { zone, ..now }.day());
        match self.last_daily {
            Some((day, zone)) if day == played => match now.zone.saturating_sub(zone) {
                ..=LONG_JOURNEY => ahead_of(zone),
                minutes if minutes <= MINUTES_IN_A_DAY => 1,
                _ => MOST_SKIPPED,
            },
            // Nothing says that the player has moved.
            Some(_) => 0,
            // Release bce6017 stored no zone, and its dates were those of UTC.
            None => ahead_of(0),
        }
    }
}

impl Merge for Calendar {
    fn merge(&mut self, Self { last_daily, skipped, last_old_daily }: &Self) {
        self.last_daily = self.last_daily.max(*last_daily);
        self.last_old_daily = self.last_old_daily.max(*last_old_daily);
        skipped.iter().for_each(|&day| self.skip(day));
    }
}
