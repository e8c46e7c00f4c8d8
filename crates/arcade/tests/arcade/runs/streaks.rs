//! Streaks in every zone, against a plain model of them.

use std::collections::BTreeSet;

use arcade::profile::{Entry, LocalTime};
use games::{Day, Dice, Stream};
use serde_json::json;

use crate::coming_back::DAY;
use crate::*;

const FIRST: Day = 20_812;
const MOSCOW: i16 = 3 * 60;

/// The streak as a player would work it out from a diary.
#[derive(Default)]
pub struct Diary {
    played: BTreeSet<Day>,
    /// Dates that travel took away.
    excused: BTreeSet<Day>,
    /// The latest day that was played, and where.
    last: Option<(Day, i16)>,
}

impl Diary {
    pub fn play(&mut self, now: LocalTime) {
        if self.played.contains(&now.day()) {
            return;
        }
        if let Some(last) = self.unbroken_since(now) {
            self.excused.extend(last + 1..now.day());
        }
        self.played.insert(now.day());
        self.last = self.last.max(Some((now.day(), now.zone)));
    }

    pub fn streak(&self, now: LocalTime) -> u32 {
        let ending = |end: Day| {
            let row = (0..=end).rev().take_while(|day| self.played.contains(day) || self.excused.contains(day));
            row.filter(|day| self.played.contains(day)).count() as u32
        };
        let ends = [now.day() - 1, now.day()].into_iter().filter(|day| self.played.contains(day));
        ends.chain(self.unbroken_since(now)).map(ending).max().unwrap_or(0)
    }

    /// A day is missed once it is over both here and where the player was. A flight round half the world takes one.
    fn unbroken_since(&self, now: LocalTime) -> Option<Day> {
        let (last, zone) = self.last?;
        let flown = [12 * 60, 24 * 60].into_iter().filter(|&minutes| now.zone - zone > minutes).count() as Day;
        let there = LocalTime { zone, ..now }.day();
        (now.day() <= last + 1 + flown || there <= last + 1).then_some(last)
    }
}

/// Every quarter of an hour, from Baker Island to Kiritimati.
fn zones() -> impl Iterator<Item = i16> {
    (-12 * 4..=14 * 4).map(|quarters| 15 * quarters)
}

fn at(zone: i16, day: Day, second: u32) -> LocalTime {
    LocalTime { moment: (day * DAY + second).saturating_add_signed(-60 * i32::from(zone)), zone }
}

fn play(profile: &mut Profile, now: LocalTime) {
    profile.note_daily_time(now.day(), now);
    profile.record_of_mut(GameId::Flap.original_mode()).note_result(Entry(now.moment, 1, 100), Some(now.day()));
}

#[test]
fn at_home_in_any_zone_a_streak_is_the_dates_in_a_row_even_after_the_clock_was_a_year_ahead() {
    let mut dice = Dice::new(1, Stream::Seeds);
    for (zone, calendar) in zones().flat_map(|zone| (0..128).map(move |calendar| (zone, calendar))) {
        let (mut profile, mut streak) = (Profile::default(), 0);
        if calendar & 64 != 0 {
            play(&mut profile, at(zone, FIRST + 365, 0));
        }
        for day in 0..6 {
            let now = at(zone, FIRST + day, [0, DAY - 1, dice.below(DAY)][dice.below(3) as usize]);
            assert_eq!(profile.streak_at(now), streak, "day {day} of {calendar:b} in {zone}");
            streak = if calendar >> day & 1 == 1 { streak + 1 } else { 0 };
            if streak > 0 {
                play(&mut profile, now);
                assert_eq!(profile.streak_at(now), streak, "day {day} of {calendar:b} in {zone}");
            }
        }
    }
}

#[test]
fn a_travellers_streak_is_what_their_diary_says() {
    let zones = Vec::from_iter(zones());
    for seed in 0..2000 {
        let mut dice = Dice::new(seed, Stream::Seeds);
        let (mut profile, mut diary, mut now) = (Profile::default(), Diary::default(), at(MOSCOW, FIRST, 0));
        for step in 0..20 {
            now.moment += dice.below(3 * DAY / 2);
            if dice.below(3) == 0 {
                now.zone = zones[dice.below(zones.len() as u32) as usize];
            }
            if dice.below(4) > 0 {
                play(&mut profile, now);
                diary.play(now);
            }
            assert_eq!(profile.streak_at(now), diary.streak(now), "step {step} of {seed}");
        }
    }
}

#[test]
fn a_day_that_is_missed_in_moscow_ends_the_streak_wherever_the_earlier_ones_were_stored() {
    for calendar in [json!({}), json!({ "lastDaily": [FIRST + 1, 60] }), json!({ "lastDaily": [FIRST + 400, MOSCOW] })]
    {
        let games = json!({ "catch": { "days": [[FIRST, 5], [FIRST + 1, 5]] } });
        let stored = json!({ "version": 1, "games": games, "calendar": calendar }).to_string();
        let mut visitor = Visitor::with(Profile::decode(stored.as_bytes()).unwrap(), Page::default());
        visitor.send(Input::TimeZone(MOSCOW));
        for day in [3, 5, 7] {
            let noon = at(MOSCOW, FIRST + day, DAY / 2).moment;
            assert_eq!(visitor.streak_at(noon), 0, "{calendar}");
            visitor.play_daily(noon);
            assert_eq!(visitor.streak_at(noon + 600), 1, "{calendar}");
        }
    }
}
