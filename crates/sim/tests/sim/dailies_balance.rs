use std::iter::repeat_n;

use games::Mode;
use goals::medals::DailyMedal::{Bronze, Gold, Silver};
use sim::goals::Days;
use sim::people::{CHILD, MEDIAN, population};

fn dailies() -> impl Iterator<Item = &'static Mode> {
    Mode::all().filter(|mode| mode.daily.is_some())
}

/// Four weeks have each of Rush's twists four times.
#[test]
fn on_two_days_in_three_the_child_earns_bronze_and_the_median_player_silver() {
    for mode in dailies() {
        for (person, medal) in [(CHILD, Bronze), (MEDIAN, Silver)] {
            let percent = Days::of(mode, repeat_n(person, 28)).percent_with(medal);
            assert!(percent >= 67, "{}, {}: {percent}%", mode.key(), person.name);
        }
    }
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn about_one_player_in_ten_earns_gold() {
    for mode in dailies() {
        let percent = Days::of(mode, population(300)).percent_with(Gold);
        assert!((7..=13).contains(&percent), "{}: {percent}%", mode.key());
    }
}
