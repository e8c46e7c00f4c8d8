//! The streak, by the player's own dates.

use games::Day;
use serde::{Deserialize, Serialize};

use crate::record::slot;
use crate::{Moment, Profile, Unknown, unknown};

const MINUTES_IN_A_DAY: i16 = 24 * 60;
/// The world's clocks are up to 26 hours apart, so travel skips this many dates at most.
const MOST_SKIPPED: Day = 2;
const SUMMER_TIME: i16 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LocalTime {
    pub moment: Moment,
    /// Minutes east of UTC.
    pub zone: i16,
}

impl LocalTime {
    pub fn day(self) -> Day {
        self.seconds() / (24 * 60 * 60)
    }

    /// Since the start of 1970 on the player's clock.
    pub fn seconds(self) -> u32 {
        self.moment.saturating_add_signed(i32::from(self.zone) * 60)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Calendar {
    /// The latest daily that was played outside UTC, and its zone. The first release went by UTC everywhere.
    last_daily: Option<(Day, i16)>,
    /// Dates that travel took from the player. They neither break a streak nor add to it.
    skipped: Vec<Day>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Calendar {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn absorb(&mut self, other: &Self) {
        self.last_daily = self.last_daily.max(other.last_daily);
        other.skipped.iter().for_each(|&day| self.skip(day));
        unknown::merge(&mut self.unknown, &other.unknown);
    }

    fn skip(&mut self, day: Day) {
        slot(&mut self.skipped, day, |&day| day);
    }

    /// How many dates the player may have lost by moving east since the daily of `played`.
    fn days_lost(&self, played: Day, now: LocalTime) -> Day {
        let zone = self.last_daily.filter(|&(day, _)| day == played).map_or(0, |(_, zone)| zone);
        match now.zone.saturating_sub(zone) {
            ..=SUMMER_TIME => now.day().saturating_sub(LocalTime { zone, ..now }.day()),
            minutes if minutes <= MINUTES_IN_A_DAY => 1,
            _ => MOST_SKIPPED,
        }
    }
}

impl Profile {
    /// Days in a row on which any daily challenge was played. It stands until a whole day has been missed.
    pub fn streak(&self, today: Day) -> u32 {
        self.streak_ending(today).max(self.streak_ending(today.saturating_sub(1)))
    }

    /// The same, allowing for travel. It may already be tomorrow where the last daily was played.
    pub fn streak_at(&self, now: LocalTime) -> u32 {
        let zones = [now.zone, 0].into_iter().chain(self.calendar.last_daily.map(|(_, zone)| zone));
        let latest = zones.map(|zone| LocalTime { zone, ..now }.day()).max().unwrap_or_default();
        (now.day()..=latest).chain(self.last_link(now)).map(|end| self.streak_ending(end)).max().unwrap_or(0)
    }

    /// Call this before the daily of `day`, begun at this time, is noted.
    pub fn note_daily_time(&mut self, day: Day, began: LocalTime) {
        if self.has_played_on(day) {
            return;
        }
        if let Some(last) = self.last_link(began) {
            (last + 1..day.min(began.day())).for_each(|day| self.calendar.skip(day));
        }
        if began.zone != 0 {
            self.calendar.last_daily = self.calendar.last_daily.max(Some((day, began.zone)));
        }
    }

    /// The latest day before today that was played, unless a day has been missed since.
    fn last_link(&self, now: LocalTime) -> Option<Day> {
        let today = now.day();
        let last = (today.saturating_sub(1 + MOST_SKIPPED)..today).rfind(|&day| self.has_played_on(day))?;
        (last + 1 + self.calendar.days_lost(last, now) >= today).then_some(last)
    }

    fn streak_ending(&self, end: Day) -> u32 {
        let unbroken =
            (0..=end).rev().take_while(|day| self.has_played_on(*day) || self.calendar.skipped.contains(day));
        unbroken.filter(|&day| self.has_played_on(day)).count() as u32
    }

    fn has_played_on(&self, day: Day) -> bool {
        self.games.values().any(|record| record.daily_best(day).is_some())
    }
}
