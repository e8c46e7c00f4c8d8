//! The streak, by the player's own dates.

use games::Day;

use crate::calendar::MOST_SKIPPED;
use crate::profile::Profile;
use crate::time::LocalTime;

impl Profile {
    /// Whether that day's dailies may have been played for the medals of a release that stored version 1.
    pub fn had_old_medals_on(&self, day: Day) -> bool {
        Some(day) <= self.calendar.last_old_daily
    }

    /// Days in a row on which any daily challenge was played. It stands until a whole day has been missed, and allows for
    /// travel: it may already be tomorrow where the last daily was played.
    pub fn streak_at(&self, now: LocalTime) -> u32 {
        let zone = self.calendar.last_daily.map_or(0, |(_, zone)| zone);
        let latest = LocalTime { zone, ..now }.day().max(now.day());
        (now.day()..=latest).chain(self.links(now)).map(|end| self.streak_ending(end)).max().unwrap_or(0)
    }

    /// Call this before the daily of `day`, begun at this time, is noted.
    pub fn note_daily_time(&mut self, day: Day, began: LocalTime) {
        if self.has_played_on(day) {
            return;
        }
        let link = self.links(began).next();
        if let Some(last) = link {
            for lost in last + 1..day.min(began.day()) {
                if !self.has_played_on(lost) {
                    self.calendar.skip(lost);
                }
            }
        }
        self.calendar.last_daily = self.calendar.last_daily.max(Some((day, began.zone)));
    }

    /// The days before today that were played, and since which no day has been missed. The oldest is first.
    fn links(&self, now: LocalTime) -> impl Iterator<Item = Day> {
        let today = now.day();
        let is_link = move |&day: &Day| self.has_played_on(day) && day + 1 + self.calendar.days_lost(day, now) >= today;
        (today.saturating_sub(1 + MOST_SKIPPED)..today).filter(is_link)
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
