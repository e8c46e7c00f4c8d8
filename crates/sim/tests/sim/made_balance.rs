//! The workshop's templates and remixes, and the marks that a maker's run sets.

use games::Day;
use games::catch::Aspect;
use games::catch::journey::MODE;
use games::catch::journey::made::Made;
use sim::catch::journey::WEAKEST;
use sim::catch::journey::made::{Challenger, YEAR, stars_of_friends};
use sim::people::{CHILD, EXPERT, IDLE, MEDIAN, Person, RANDOM};
use workshop::{daily, templates};

const WIDE: Aspect = Aspect(1800);

/// Who must earn how many stars, and within how many tries.
const TARGETS: [(Person, u8, usize); 4] = [(WEAKEST, 1, 6), (CHILD, 1, 3), (MEDIAN, 2, 10), (EXPERT, 3, 10)];

/// The names of those who miss their target, or who clear it though they should not.
fn misses(made: &Made, aspect: Aspect) -> Vec<&'static str> {
    let earns = |person, stars, tries| Challenger { aspect, ..Challenger::new(person, 0) }.earns(stars, tries, made);
    let missed = TARGETS.into_iter().filter(|&(person, stars, tries)| !earns(person, stars, tries));
    missed.map(|(person, ..)| person.name).chain(earns(IDLE, 1, 1).then_some(IDLE.name)).collect()
}

fn assert_remixes_meet_the_targets(days: impl Iterator<Item = Day>, aspect: Aspect) {
    let missed = days.map(|day| (day, misses(&daily::remix(day), aspect))).filter(|(_, names)| !names.is_empty());
    assert_eq!(Vec::from_iter(missed), [], "at {aspect:?}");
}

fn assert_friends_usually_clear(makers: &[Person], stages: &[Made]) {
    for &maker in makers {
        let stars = stars_of_friends(maker, maker, stages);
        let [cleared, matched] = [1, 3].map(|least| stars.iter().filter(|&&stars| stars >= least).count());
        assert!(10 * stars.len() >= 9 * stages.len(), "the {} shares {}", maker.name, stars.len());
        assert!(10 * cleared >= 8 * stars.len(), "a friend clears {cleared} of the {}'s", maker.name);
        assert!(cleared > matched && matched > 0, "a friend matches {matched} of the {}'s", maker.name);
    }
}

/// As it is after an edit, with stand-ins for its marks.
fn edited(made: &Made) -> Made {
    Made { stage: made.design(), ..*made }
}

#[test]
fn slow_children_clear_a_new_stage_at_the_first_try_in_twenty_seconds() {
    let new = templates::ALL[0].made();
    assert_eq!(new.stage.seconds, 20);
    for (made, person) in [(&new, CHILD), (&new, WEAKEST), (&edited(&new), WEAKEST)] {
        assert!((0..20).all(|number| Challenger::new(person, number).earns(1, 1, made)), "the {}", person.name);
    }
}

#[test]
fn each_template_meets_the_targets_and_the_weakest_player_can_share_it() {
    for template in &templates::ALL {
        let made = template.made();
        assert_eq!([Aspect::PHONE, WIDE].map(|aspect| misses(&made, aspect)).concat(), [""; 0], "{}", template.key);
        let can_share = |person, tries| Challenger::new(person, 0).earns(1, tries, &edited(&made));
        assert!(can_share(WEAKEST, 2) && !can_share(IDLE, 1), "{}", template.key);
    }
}

#[test]
fn a_fortnight_of_remixes_meets_the_targets() {
    assert_remixes_meet_the_targets(YEAR.take(14), Aspect::PHONE);
}

#[test]
fn a_friend_of_the_same_skill_usually_clears_a_shared_stage_and_sometimes_matches_its_maker() {
    assert_friends_usually_clear(&[CHILD, MEDIAN], &Vec::from_iter(YEAR.take(14).map(daily::remix)));
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn a_year_of_remixes_meets_the_targets_on_a_phone_and_on_a_wide_screen() {
    assert_remixes_meet_the_targets(YEAR, Aspect::PHONE);
    assert_remixes_meet_the_targets(YEAR, WIDE);
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn random_tapping_clears_under_one_remix_in_fifty() {
    let cleared = YEAR.filter(|&day| Challenger::new(RANDOM, 0).earns(1, 1, &daily::remix(day))).count();
    assert!(50 * cleared < YEAR.len(), "{cleared} remixes");
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn friends_of_any_skill_usually_clear_each_others_remixes_of_journey() {
    let stages = (1..=MODE.stage_count()).map(|number| Made::remix(number, Default::default()));
    assert_friends_usually_clear(&[WEAKEST, CHILD, MEDIAN, EXPERT], &Vec::from_iter(stages));
}
