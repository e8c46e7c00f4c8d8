//! The streak, by the player's own dates.

use games::Day;

use crate::calendar::MOST_SKIPPED;
use crate::profile::Profile;
use crate::time::LocalTime;

impl Profile {
    /// Days in a row on which any daily challenge was played. It stands until a whole day has been missed, and allows for
    /// travel: it may already be tomorrow where the last daily was played.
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
