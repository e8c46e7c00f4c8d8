use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::catch::Point;
use crate::catch::rush::{self, Flight, Role};
use crate::{Handicap, Run};

const FIRST: Player = PLAYERS[0];
const SECOND_PLAYER: Player = PLAYERS[1];

fn duel_with(handicaps: [Handicap; 2]) -> Run<Duel> {
    let mut run = Run::new(5);
    for (player, handicap) in PLAYERS.into_iter().zip(handicaps) {
        run.apply(Input::Enter(player, Entrant { handicap, ..Entrant::default() }));
    }
    run
}

fn pass(run: &mut Run<Duel>, ms: Millis) {
    run.advance_to(run.tick() + ms.unsigned_abs() / TICK_MS);
}

/// Waits for a good emoji that hangs in all of these players' halves, and has each of them catch it.
fn catch(run: &mut Run<Duel>, players: &[Player]) {
    loop {
        let duel = run.game();
        assert_eq!(duel.outcome(), None, "the duel ended first");
        let rush_of = |player: &Player| &duel.halves[player.index()].rush;
        let is_in_all =
            |flight: &&Flight| players.iter().all(|player| rush_of(player).flying().any(|it| it == *flight));
        let rush = rush_of(&players[0]);
        let found = rush.flying().filter(is_in_all).find(|flight| flight.role != Role::Spike);
        if let Some(flight) = found {
            let press = Press { at: flight.centre(rush.field, rush.now()), lag_ms: TICK_MS as u8 };
            return players.iter().for_each(|&player| run.apply(Input::Press(player, press)));
        }
        pass(run, 10);
    }
}

fn scores(run: &Run<Duel>) -> [u64; 2] {
    run.game().halves.each_ref().map(Half::score)
}

#[test]
fn it_counts_three_seconds_in_and_then_lasts_a_minute() {
    let mut run = Run::<Duel>::new(5);
    pass(&mut run, 3000);
    assert_eq!(run.take_events(), [2, 1, 0].map(|left| Event::CountedIn { left }));
    assert_eq!(run.game().halves[0].rush.seconds_left(), 60);
    run.advance_to(Tick::MAX);
    assert_eq!((run.tick(), run.game().outcome()), (MODE.longest_replay * SECOND, Some(Outcome::Won)));
}

#[test]
fn a_catch_is_taken_only_from_its_own_half() {
    let mut run = Run::<Duel>::new(5);
    catch(&mut run, &[SECOND_PLAYER]);
    assert_eq!(scores(&run), [0, 3]);
    assert_eq!(run.game().halves.each_ref().map(|half| half.rush.flying().count()), [1, 0]);
    assert_eq!(run.game().leader(), Some(SECOND_PLAYER));
}

#[test]
fn the_same_play_in_both_halves_is_a_draw_even_through_a_turn_of_the_screen() {
    let mut run = Run::<Duel>::new(5);
    for aspect in [1450, 690] {
        run.apply(Input::Resize(Aspect(aspect)));
        (0..40).for_each(|_| catch(&mut run, &PLAYERS));
    }
    run.advance_to(Tick::MAX);
    let [first, second] = scores(&run);
    assert!(first > 200);
    assert_eq!((first, run.game().leader()), (second, None));
}

#[test]
fn ten_catches_start_a_frenzy_though_no_two_are_in_one_combo() {
    let mut run = Run::<Duel>::new(5);
    for _ in 0..10 {
        assert_eq!(run.game().halves[0].rush.combo.frenzy(), None);
        while run.game().halves[0].rush.combo.length > 0 {
            pass(&mut run, 10);
        }
        catch(&mut run, &[FIRST]);
    }
    let [sender, receiver] = &run.game().halves;
    assert!(sender.rush.combo.frenzy().is_some());
    assert_eq!((sender.gift, receiver.gift.map(|gift| gift.sent)), (None, Some(run.game().now())));
}

#[test]
fn gifts_bring_every_surprise_in_turn_and_leave_the_other_half_as_it_was() {
    let (mut run, mut undisturbed) = (Run::<Duel>::new(5), Run::<Duel>::new(5));
    (0..200).for_each(|_| catch(&mut run, &[FIRST]));
    [&mut run, &mut undisturbed].into_iter().for_each(|run| run.advance_to(Tick::MAX));
    let opened = |event| match event {
        Event::GiftOpened { player: SECOND_PLAYER, surprise } => Some(surprise),
        _ => None,
    };
    let surprises = Vec::from_iter(run.take_events().into_iter().filter_map(opened));
    assert!(Surprise::ALL.iter().all(|surprise| surprises[..6].contains(surprise)), "{surprises:?}");
    assert_eq!(run.game().halves[1].rush.digest(), undisturbed.game().halves[1].rush.digest());
}

#[test]
fn a_handicap_makes_the_others_points_count_more_while_they_are_behind_and_equal_ones_cancel() {
    use Handicap::{Heavy, Light, None};
    let [_, light, heavy] = tuning::V1.boosts;
    for (handicaps, boosts) in [
        ([Light, None], [1, light]),
        ([None, Heavy], [heavy, 1]),
        ([Heavy, Light], [1, light]),
        ([Heavy, Heavy], [1, 1]),
    ] {
        let mut run = duel_with(handicaps);
        let helped = usize::from(boosts[1] > 1);
        // Both catch the first gold, which is worth 3, and the helped player is the second to.
        catch(&mut run, &[PLAYERS[1 - helped]]);
        catch(&mut run, &[PLAYERS[helped]]);
        assert_eq!(scores(&run), boosts.map(|boost| 3 * boost));
        run.take_events();

        catch(&mut run, &[PLAYERS[helped]]);
        let shown = |event| match event {
            Event::InHalf { event: rush::Event::Caught { points, .. }, .. } => Some(points),
            _ => Option::None,
        };
        let points = run.take_events().into_iter().find_map(shown).unwrap();
        assert!(points <= 3, "a leader's catch counts once");
        assert_eq!(scores(&run)[helped], 3 * boosts[helped] + points);
    }
}

#[test]
fn a_handicap_cannot_be_changed_once_the_duel_has_begun() {
    let mut run = Run::<Duel>::new(5);
    pass(&mut run, 10);
    run.apply(Input::Enter(FIRST, Entrant { handicap: Handicap::Heavy, ..Entrant::default() }));
    assert_eq!(run.game().halves[1].boost, 1);
}

#[test]
fn overtaking_is_called_once_and_scoring_first_is_not() {
    let mut run = Run::<Duel>::new(5);
    catch(&mut run, &[FIRST]);
    pass(&mut run, 3000);
    (0..6).for_each(|_| catch(&mut run, &[SECOND_PLAYER]));
    run.advance_to(Tick::MAX);
    let calls = run.take_events().into_iter().filter(|event| matches!(event, Event::TookLead { .. }));
    assert_eq!(Vec::from_iter(calls), [Event::TookLead { player: SECOND_PLAYER }]);
}

#[test]
fn a_formation_fits_the_field_of_any_half() {
    let duel = Duel::new(&tuning::V1, 5);
    let across = 2 * (tuning::V1.half.motion.radius + tuning::V1.half.gold_radius);
    for Field { width, height } in [0, 1000, u16::MAX].map(|aspect| duel.field_for(Aspect(aspect))) {
        assert!(width.min(height) >= across, "{width} by {height}");
    }
}

fn any_input() -> impl Strategy<Value = Input> {
    let player = || proptest::sample::select(&Player::ALL[..]);
    let part = || prop_oneof![9 => 0..5000, 1 => any::<i32>()];
    let point = move || (part(), part()).prop_map(|(x, y)| Point { x, y });
    prop_oneof![
        (player(), point(), any::<u8>()).prop_map(|(player, at, lag_ms)| Input::Press(player, Press { at, lag_ms })),
        (player(), point(), point(), any::<u8>())
            .prop_map(|(player, from, to, lag_ms)| Input::Slide(player, Slide { from, to, lag_ms })),
        (player(), proptest::sample::select(&Handicap::ALL[..]))
            .prop_map(|(player, handicap)| Input::Enter(player, Entrant { handicap, ..Entrant::default() })),
        any::<u16>().prop_map(|aspect| Input::Resize(Aspect(aspect))),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_inputs_are_safe_and_replay_to_the_same_state(
        seed: Seed,
        inputs in proptest::collection::vec((0..40_u32, any_input()), 0..400),
    ) {
        let mut run = Run::<Duel>::new(seed);
        for (wait, input) in inputs {
            run.advance_to(run.tick() + wait);
            run.apply(input);
            prop_assert!(run.game().ticks_to_next_event() > 0);
        }
        prop_assert_eq!(Run::<Duel>::replay(run.recording()).map(|run| run.fingerprint()), Some(run.fingerprint()));
    }
}
