use std::collections::BTreeSet;
use std::ops::Range;

use games::catch::journey::made::Made;
use games::catch::journey::stage::{Role, Stage};
use games::{Day, Fingerprint};

use super::remix;

const YEAR: Range<Day> = 20_819..21_184;
/// After so many days, each cast has met each theme, family and twist.
const ROUND: Day = 24 * 7 * 5 * 11;

#[test]
fn any_day_has_a_valid_remix() {
    for day in (YEAR.start..YEAR.start + ROUND).chain([0, Day::MAX]) {
        assert_eq!(remix(day).check(), Ok(()), "day {day}");
    }
}

#[test]
fn a_remix_has_another_land_cast_and_goal_than_the_day_before() {
    for day in YEAR {
        let [today, yesterday] = [day, day - 1].map(remix);
        let cast = |made: &Made| BTreeSet::from_iter(made.stage.emoji());
        assert_ne!(today.stage.land, yesterday.stage.land, "day {day}");
        assert_ne!(today.game().aim().kind, yesterday.game().aim().kind, "day {day}");
        assert_ne!(cast(&today), cast(&yesterday), "day {day}");
    }
}

#[test]
fn a_year_repeats_no_stage_and_has_every_goal_and_twist() {
    let year = Vec::from_iter(YEAR.map(remix));
    let count = |of: fn(&Made) -> String| BTreeSet::from_iter(year.iter().map(of)).len();
    assert_eq!(count(|made| format!("{:?}", Stage { seed: 0, ..made.design() })), year.len());
    assert_eq!(count(|made| made.game().aim().kind.into()), 6);
    assert!(count(|made| made.name.to_string()) > 200);

    let days = |has: &dyn Fn(&Stage) -> bool| year.iter().filter(|made| has(&made.stage)).count();
    for role in [Role::Big, Role::Dynamite, Role::Parcel, Role::Rocket, Role::Firefly, Role::Ice] {
        assert!(days(&|stage| stage.items().any(|item| item.role() == role)) > 20, "{role:?}");
    }
    assert!(days(&|stage| stage.wind.is_some()).min(days(&|stage| stage.night.is_some())) > 20);
}

/// Friends with different releases compare their scores, so a change should only touch days that are still to come.
#[test]
fn the_remixes_of_a_year_stay_as_they_were_released() {
    let codes = String::from_iter(YEAR.map(|day| remix(day).code()));
    assert_eq!(Fingerprint::of_bytes(codes.as_bytes()).to_bytes(), [90, 194, 89, 65, 201, 223, 221, 3]);
}
