use games::{Handicap, Run};
use sim::flap::Skill;
use sim::flap::trek::race::{Summary, play};
use sim::people::{CHILD, EXPERT, MEDIAN, Person};

/// `slack` is how far a share may be from an equal one, in percent.
fn assert_fair_and_short(players: usize, matches: u32, slack: u32) {
    let (summary, share) = (Summary::of_equals(players, matches), 100 / players as u32);
    let wins = summary.wins();
    assert!(wins[..players].iter().all(|wins| wins.abs_diff(share) <= slack), "{wins:?}");
    let from_the_front = summary.rounds_won_from_the_front();
    assert!(from_the_front.abs_diff(share) <= 10, "{from_the_front}% of rounds were won from the front");
    let seconds = summary.seconds_at_percentile(50);
    assert!((120..=240).contains(&seconds), "{seconds} s");
}

fn assert_evened_out(pair: [Person; 2], handicap: Handicap) {
    let wins = |handicap| Summary::of_pair(pair.map(Skill::of), handicap, 50).wins()[0];
    let (without, with) = (wins(Handicap::None), wins(handicap));
    assert!(without >= 85 && (20..=80).contains(&with), "from {without}% to {with}%");
}

#[test]
fn among_four_equals_no_player_and_no_place_is_favoured_and_a_match_takes_two_to_four_minutes() {
    assert_fair_and_short(4, 80, 13);
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn among_any_number_of_equals_each_wins_their_share_to_within_four_percent() {
    (2..=4).for_each(|players| assert_fair_and_short(players, 1000, 4));
}

#[test]
fn a_child_is_flying_for_most_of_a_round_whoever_else_plays() {
    let people = [CHILD, EXPERT, EXPERT, MEDIAN].map(|person| (Skill::of(person), Handicap::None));
    let flying = Summary::of(1..=30, || people.into()).time_flying(0);
    assert!(flying >= 85, "{flying}%");
}

#[test]
fn a_light_handicap_evens_out_the_median_player_and_a_child() {
    assert_evened_out([MEDIAN, CHILD], Handicap::Light);
}

#[test]
fn a_heavy_handicap_evens_out_the_expert_and_a_child() {
    assert_evened_out([EXPERT, CHILD], Handicap::Heavy);
}

#[test]
fn the_shortest_match_meets_five_twists_and_its_recording_ends_as_it_did() {
    let people = [EXPERT, CHILD, CHILD].map(|person| (Skill::of(person), Handicap::None));
    let mut twists = std::collections::BTreeSet::new();
    let run = play(&people, 1, |race, _| twists.extend(race.course.stretch.twists.iter()));
    assert!(run.game().round == 3 && twists.len() > 5, "the last is only entered, at the flag: {twists:?}");
    let again = Run::<games::flap::trek::race::Race>::replay(run.recording()).expect("its rules are known");
    assert_eq!(again.fingerprint(), run.fingerprint());
}
