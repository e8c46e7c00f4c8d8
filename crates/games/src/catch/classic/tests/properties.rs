use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::Run;

fn input() -> impl Strategy<Value = Input> {
    let press = |(x, y, lag_ms)| Input::Press(Press { at: Point { x, y }, lag_ms });
    prop_oneof![
        30 => (0..4500, 0..5000, 0..=110_u8).prop_map(press),
        1 => any::<(i32, i32, u8)>().prop_map(press),
        1 => any::<u16>().prop_map(|aspect| Input::Resize(Aspect(aspect))),
        2 => Just(Input::Continue),
    ]
}

/// Inputs, each after a wait.
fn script() -> impl Strategy<Value = Vec<(Tick, Input)>> {
    prop::collection::vec((0..40_u32, input()), 0..400)
}

fn perform(seed: Seed, script: &[(Tick, Input)]) -> Run<Catch> {
    let mut run = Run::new(seed);
    for &(wait, input) in script {
        run.advance_to(run.tick() + wait);
        run.apply(input);
    }
    run
}

/// What would be stale on a page that slept.
fn shown(game: &Catch) -> impl PartialEq + std::fmt::Debug + use<> {
    let flying = Vec::from_iter(game.flying().map(|flight| flight.id));
    (flying, game.tempo(), game.drain_per_tick(), game.bar.whole_points(), game.bonus_timers().count(), game.outcome)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_recording_replays_to_the_same_state(seed: Seed, script in script()) {
        let run = perform(seed, &script);
        prop_assert_eq!(Run::<Catch>::replay(run.recording()).unwrap().fingerprint(), run.fingerprint());
        prop_assert_ne!(perform(seed ^ 1, &script).fingerprint(), run.fingerprint());
    }

    #[test]
    fn any_input_keeps_the_bar_in_range_and_takes_at_most_one_emoji(level in 1..=51, script in script()) {
        let mut game = at_level(level);
        let total = |game: &Catch| game.caught().map(|(_, count)| count).sum::<u32>();
        for (wait, input) in script {
            game.wait(wait);
            let before = total(&game);
            game.apply(input, &mut Vec::new());
            prop_assert!(total(&game) - before <= 1);
            prop_assert!(game.bar <= Bar::FULL);
            prop_assert_eq!(game.bar == Bar::EMPTY, game.outcome == Some(Outcome::Lost));
        }
    }

    #[test]
    fn nothing_shown_changes_before_the_announced_tick(level in 1..=51, script in script()) {
        let mut game = at_level(level);
        for (_, input) in script {
            game.apply(input, &mut Vec::new());
            let before = shown(&game);
            prop_assert_eq!(game.wait(game.ticks_to_next_event() - 1), []);
            prop_assert_eq!(shown(&game), before);
            game.wait(1);
        }
    }

    #[test]
    fn the_pace_holds_until_the_announced_tick(level in 1..=51, script in script()) {
        let (mut game, pace) = (at_level(level), |game: &Catch| (game.tempo(), game.drain_per_tick(), game.outcome));
        for (_, input) in script {
            game.apply(input, &mut Vec::new());
            let before = pace(&game);
            game.wait(game.ticks_to_next_change_of_pace().min(10 * SECOND) - 1);
            prop_assert_eq!(pace(&game), before);
            game.wait(1);
        }
    }

    #[test]
    fn emoji_stay_wholly_inside_a_field_of_any_shape(seed: Seed, aspect in 0..3000_u16) {
        let field = Field::new(Aspect(aspect));
        prop_assert!(field.width <= 2 * field.height && field.height <= 2 * field.width);
        let flight = Spawner::new(&tuning::V1, seed).launch(&tuning::V1, Level::FIRST, 0, Travel::ZERO);
        for ms in (0..8000).step_by(50) {
            let Point { x, y } = flight.centre(field, Travel::from_ms(ms));
            prop_assert!((flight.radius..=field.width - flight.radius).contains(&x));
            prop_assert!((flight.radius..=field.height - flight.radius).contains(&y));
        }
    }

    #[test]
    fn the_fields_shape_changes_nothing_about_what_spawns_when(seed: Seed, aspect: u16) {
        let spawned = |aspect| {
            let mut run = Run::<Catch>::new(seed);
            run.apply(Input::Resize(aspect));
            run.advance_to(10 * SECOND);
            Vec::from_iter(run.game().flying().map(|flight| (flight.emoji, flight.born, flight.size, flight.duration)))
        };
        prop_assert_eq!(spawned(Aspect(aspect)), spawned(Aspect::PHONE));
    }
}

#[test]
fn a_recording_under_unknown_rules_is_refused() {
    for rules in [0, Catch::RULES.len() as u8 + 1] {
        assert!(Run::<Catch>::replay(&crate::Recording { rules, seed: 1, ticks: 1, inputs: Vec::new() }).is_none());
    }
}
