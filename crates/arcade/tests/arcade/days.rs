//! The daily and the streak, by the player's own date.

use serde_json::json;

use super::coming_back::{CHRISTMAS, DAY};
use super::*;

const LOS_ANGELES: i16 = -8 * 60;
const BERLIN: i16 = 60;
const AUCKLAND: i16 = 13 * 60;

/// The moment at which a clock in this zone shows this hour, so many days after Christmas.
fn at(zone: i16, day: u32, hour: f64) -> u32 {
    (CHRISTMAS + day * DAY + (hour * 3600.0) as u32).saturating_add_signed(-60 * i32::from(zone))
}

impl Visitor {
    fn play_in(&mut self, zone: i16, day: u32, hour: f64) -> u32 {
        self.send(Input::TimeZone(zone));
        self.play_daily(at(zone, day, hour))
    }

    fn streak_in(&mut self, zone: i16, day: u32, hour: f64) -> u32 {
        self.send(Input::TimeZone(zone));
        self.streak_at(at(zone, day, hour))
    }
}

#[test]
fn a_home_that_is_left_open_shows_that_the_streak_has_ended() {
    let mut visitor = Visitor::on_device(1);
    visitor.play_in(BERLIN, 0, 12.0);
    visitor.streak_in(BERLIN, 1, 23.9);
    visitor.press(Action::Home);
    assert_eq!(visitor.home().streak, 1);
    visitor.wait(visitor.view.wake_at.unwrap() - visitor.view.now);
    assert_eq!((visitor.home().streak, visitor.view.wake_at), (0, None));
}

#[test]
fn three_days_in_a_row_are_a_streak_in_any_zone_at_any_hour_and_a_missed_day_ends_it() {
    for (zone, hours) in [(LOS_ANGELES, [15.0, 21.0, 15.5]), (AUCKLAND, [12.0, 20.0, 8.0]), (BERLIN, [0.5, 23.5, 0.5])]
    {
        let mut visitor = Visitor::on_device(1);
        let seeds = Vec::from_iter((0..).zip(hours).map(|(day, hour)| visitor.play_in(zone, day, hour)));
        assert_eq!(seeds, [0, 1, 2].map(|day| GameId::Catch.original_mode().daily_run(20_812 + day).unwrap().seed));
        assert_eq!([(3, 23.9), (4, 0.1)].map(|(day, hour)| visitor.streak_in(zone, day, hour)), [3, 0], "{zone}");
    }
}

#[test]
fn a_streak_that_was_stored_by_utc_neither_shrinks_nor_breaks_the_next_day() {
    for (zone, hour) in [(LOS_ANGELES, 21.0), (AUCKLAND, 8.0), (BERLIN, 0.5)] {
        let days = [1, 2, 3].map(|day| (at(zone, day, hour) / DAY, 5));
        let stored = json!({ "version": 1, "games": { "catch": { "days": days } } }).to_string();
        let mut visitor = Visitor::with(Profile::decode(stored.as_bytes()).unwrap(), Page::default());
        assert_eq!([3, 4].map(|day| visitor.streak_in(zone, day, hour + 0.1)), [3, 3], "{zone}");
        visitor.play_in(zone, 4, hour + 0.1);
        visitor.play_in(zone, 5, hour);
        assert!(visitor.streak_in(zone, 5, hour + 0.1) >= 4, "{zone}");
    }
}

#[test]
fn crossing_the_date_line_either_way_breaks_nothing() {
    let mut visitor = Visitor::on_device(1);
    visitor.play_in(LOS_ANGELES, 0, 9.0);
    visitor.play_in(LOS_ANGELES, 1, 9.0);
    assert_eq!(visitor.streak_in(AUCKLAND, 3, 7.0), 2, "the flight took a date away");
    visitor.play_in(AUCKLAND, 3, 20.0);
    visitor.play_in(AUCKLAND, 4, 1.0);
    assert_eq!(visitor.streak_in(LOS_ANGELES, 3, 18.0), 4, "and the flight back arrives yesterday");
    visitor.play_in(LOS_ANGELES, 5, 9.0);
    assert_eq!([5, 7].map(|day| visitor.streak_in(LOS_ANGELES, day, 10.0)), [5, 0]);
}

#[test]
fn summer_time_neither_breaks_a_streak_nor_forgives_a_missed_day() {
    let mut visitor = Visitor::on_device(1);
    visitor.play_in(BERLIN, 0, 23.5);
    assert_eq!([1, 2].map(|day| visitor.streak_in(BERLIN + 60, day, 12.0)), [1, 0]);
    visitor.play_in(BERLIN + 60, 1, 0.2);
    visitor.play_in(BERLIN, 2, 23.5);
    assert_eq!(visitor.streak_in(BERLIN, 2, 23.9), 3);
}

#[test]
fn an_open_card_turns_over_at_midnight() {
    let mut visitor = Visitor::on_device(1);
    visitor.play_in(AUCKLAND, 0, 22.5);
    visitor.press(Screen::Today);
    visitor.wait_until(|visitor| visitor.today().day == 20_813);
    assert!((visitor.view.now - 1.5 * 3_600_000.0).abs() < 1000.0);
    assert_eq!(visitor.daily().best, None);
}
