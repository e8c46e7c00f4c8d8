use proptest::prelude::*;

use super::*;
use crate::{Fingerprint, Run};

fn played(seed: Seed) -> Run<Party> {
    let mut run = Run::<Party>::new(seed);
    run.advance_to(Tick::MAX);
    run
}

#[test]
fn a_match_is_five_short_rounds_each_with_a_count_of_three_and_takes_about_four_minutes() {
    assert!(Party::newest_rules().games.iter().all(|game| (30..=45).contains(&game.seconds)));
    for seed in 0..8 {
        let run = played(seed);
        let count = |call| run.events().iter().filter(|&&event| event == Event::Call(call)).count();
        assert_eq!([Call::Count, Call::Whistle, Call::Podium].map(count), [15, 5, 1]);
        assert!((3 * 60..=9 * 30).contains(&(run.tick() / SECOND)) && run.tick() <= MODE.longest_replay * SECOND);
    }
}

#[test]
fn robots_of_every_strength_play_rules_2_as_they_did_when_it_was_released() {
    let played = (0..36).zip(Strength::ALL.repeat(12)).map(|(seed, bots)| {
        let mut run = Run::<Party>::under(2, seed).unwrap();
        run.apply(Input { seat: A, order: Order::Choose(Choice { bots, ..Choice::default() }) });
        run.advance_to(Tick::MAX);
        run.fingerprint()
    });
    assert_eq!(Fingerprint::of(&Vec::from_iter(played)).to_string(), "3151fdc0bc05eb3d");
}

#[test]
fn a_round_counts_its_last_ten_seconds() {
    let mut rig = Rig::on("meadow", "paint");
    rig.wait(rig.party.left());
    assert_eq!(rig.events.iter().filter(|&&event| event == Event::Call(Call::LastSeconds)).count(), 10);
}

#[test]
fn places_give_points_the_last_round_double_and_a_tie_goes_to_the_later_round() {
    let (mut standings, tuning) = (Standings::new(&mut Dice::new(1, Stream::Spawns)), &rules::V1.tuning);
    for (scores, &weight) in [[9, 9, 4, 0], [7, 0, 0, 5], [4, 6, 2, 6]].into_iter().zip(tuning.weights) {
        standings.award(scores, tuning.points, weight);
    }
    assert_eq!(standings.rounds, [[5, 5, 2, 1], [5, 1, 1, 3], [4, 10, 2, 10]]);
    assert_eq!(Seat::ALL.map(|seat| standings.points(seat)), [14, 16, 5, 14]);
    assert_eq!(standings.order().map(Seat::index), [1, 3, 0, 2]);
    assert_eq!(standings.ties(), [Tie { points: 14, round: Some(3) }]);
}

#[test]
fn a_tie_that_no_round_settles_is_put_down_to_the_lot_and_said_once() {
    let (mut standings, tuning) = (Standings::new(&mut Dice::new(1, Stream::Spawns)), &rules::V1.tuning);
    tuning.weights.iter().for_each(|&weight| standings.award([9, 0, 0, 0], tuning.points, weight));
    assert_eq!(standings.ties(), [Tie { points: 4, round: None }]);
}

#[test]
fn everybody_gets_a_different_award_and_one_who_never_moved_gets_none_for_moving() {
    for seed in 0..8 {
        let awards = played(seed).game().awards();
        assert!(![Award::Bulldozer, Award::Rocket, Award::Marathoner].contains(&awards[0]));
        assert!((1..SEATS).all(|seat| !awards[..seat].contains(&awards[seat])), "{awards:?}");
    }
}

#[test]
fn a_latecomer_has_the_bots_points_and_following_a_seat_changes_nothing_in_the_match() {
    let mut run = Run::<Party>::new(3);
    run.advance_to(100 * SECOND);
    let points = run.game().standings.points(B);
    run.apply(Input { seat: B, order: Order::Seat(Driver::Human, Name(7)) });
    let fingerprint = run.fingerprint();
    run.apply(Input { seat: B, order: Order::Follow });
    assert!(points > 0);
    assert_eq!((run.game().score(), run.fingerprint()), (points.into(), fingerprint));
}

#[test]
fn nobody_can_steer_a_bot_or_dash_before_the_start() {
    let mut run = Run::<Party>::new(3);
    for tick in 0..20 * SECOND {
        run.apply(Input { seat: B, order: Order::Walk(Some(WEST)) });
        run.apply(Input { seat: if run.game().phase == Phase::Intro { A } else { B }, order: Order::Dash });
        run.advance_to(tick + 1);
    }
    run.advance_to(Tick::MAX);
    assert_eq!(run.events(), played(3).events());
}

#[test]
fn no_two_names_share_a_word() {
    for names in (0..500).map(names) {
        let shares = |one: Name, other: Name| one.0 >> 4 == other.0 >> 4 || one.0 & 15 == other.0 & 15;
        assert!((1..SEATS).all(|seat| names[..seat].iter().all(|&other| !shares(names[seat], other))));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn whatever_is_done_figures_stay_inside_sit_out_under_three_seconds_and_the_replay_agrees(seed: Seed) {
        let (mut run, mut dice) = (Run::<Party>::new(seed), Dice::new(seed, Stream::Cosmetics));
        let mut out_for = [0; SEATS];
        while run.game().outcome().is_none() {
            let (walk, driver) = (Angle(dice.raw() as u8), dice.pick(&[Driver::Human, Driver::Bot]));
            let order = dice.pick(&[Order::Walk(Some(walk)), Order::Dash, Order::Seat(driver, Name(0)), Order::Follow]);
            run.apply(Input { seat: dice.pick(&Seat::ALL), order });
            run.advance_to(run.tick() + 1);
            for (runner, out_for) in run.game().field.runners.iter().zip(&mut out_for) {
                *out_for = if runner.dizzy > 0 && runner.is_present() { *out_for + 1 } else { 0 };
                prop_assert!(*out_for <= 3 * SECOND && run.game().field.arena.inside(runner.at, TILE / 3) == runner.at);
            }
        }
        let again = Run::<Party>::replay(run.recording()).unwrap();
        prop_assert_eq!((again.fingerprint(), again.game().score()), (run.fingerprint(), run.game().score()));
    }
}
