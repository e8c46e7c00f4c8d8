use super::*;

#[test]
fn there_are_58_different_emoji() {
    let characters: std::collections::BTreeSet<_> = Emoji::all().map(Emoji::character).collect();
    assert_eq!(characters.len(), 51 + 4 + 3);
    assert_eq!(Emoji::Good(Level::LAST).character(), "🏆");
}

#[test]
fn multipliers_are_fibonacci_numbers() {
    assert_eq!(Vec::from_iter(Level::all().take(5).map(|level| tuning::V1.multiplier(level))), [1, 2, 3, 5, 8]);
    assert_eq!(tuning::V1.multiplier(Level::LAST), 32_951_280_099);
}

#[test]
fn base_points_favour_small_and_fast_emoji() {
    let base = |size, ms| tuning::V1.base_points(Size(size), ms);
    assert_eq!([base(30, 8000), base(20, 8000), base(30, 5500), base(20, 5500), base(10, 3000)], [1, 4, 4, 7, 10]);
}

#[test]
fn good_catch_scores_base_times_its_own_multiplier() {
    let mut game = at_level(9);
    game.catch(good(5));
    assert_eq!(game.score, 4 * 8);
}

#[test]
fn newer_emoji_fill_the_bar_more() {
    let filled_by = |level| {
        let mut game = at_level(5);
        game.catch(good(level));
        game.bar.0 - game.tuning.starting_bar.0
    };
    assert_eq!(filled_by(5), 4 * tuning::V1.gain.0);
    assert_eq!(filled_by(1), filled_by(5) / 8);
}

#[test]
fn bad_catch_takes_a_tenth_of_the_score_and_halves_progress() {
    let mut game = at_level(1);
    (game.score, game.bar) = (1005, Bar::points(80));
    game.catch(SKULL);
    assert_eq!((game.score, game.bar), (905, Bar::points(40)));
}

#[test]
fn a_missed_emoji_costs_nothing() {
    let (mut missed, mut untouched) = (at_level(1), at_level(1));
    missed.place(good(1), 0);
    missed.wait(5 * SECOND);
    untouched.wait(5 * SECOND);
    assert_eq!((missed.score, missed.bar), (untouched.score, untouched.bar));
}

#[test]
fn the_score_stops_at_the_largest_exact_number() {
    let mut game = at_level(51);
    game.score = crate::MAX_SCORE - 1;
    game.catch(good(51));
    assert_eq!(game.score, crate::MAX_SCORE);
}

#[test]
fn the_bar_drains_after_two_seconds_of_grace() {
    let mut game = at_level(1);
    game.wait(2 * SECOND);
    assert_eq!(game.bar, Bar::points(35));
    game.wait(2 * SECOND);
    assert_eq!(game.bar, Bar::points(30));
}

#[test]
fn slow_tempo_eases_the_drain_and_fast_tempo_leaves_it() {
    let drain = |tempo| tuning::V1.drain_per_tick(Level::FIRST, tempo).0;
    assert_eq!(drain(Tempo::DOUBLE), drain(Tempo::NORMAL));
    assert!(drain(Tempo::HALF) <= drain(Tempo::NORMAL) / 2);
}

#[test]
fn idling_loses_the_first_level_within_twenty_seconds() {
    let mut game = at_level(1);
    game.wait(20 * SECOND);
    assert_eq!((game.outcome, game.bar), (Some(Outcome::Lost), Bar::EMPTY));
}

#[test]
fn a_full_bar_starts_the_next_level() {
    let mut game = at_level(1);
    game.bar = Bar::points(99);
    assert_eq!(game.catch(good(1)).last(), Some(&Event::LevelUp));
    assert_eq!((game.level, game.bar), (Level::new(2), game.tuning.starting_bar));
}

#[test]
fn the_last_level_never_drains_and_is_won_after_the_victory_lap() {
    let mut game = at_level(51);
    game.wait(30 * SECOND - 1);
    assert_eq!((game.outcome, game.bar), (None, game.tuning.starting_bar));
    for _ in 0..40 {
        game.flights.clear();
        game.catch(SKULL);
    }
    game.wait(1);
    assert_eq!(game.outcome, Some(Outcome::Won));
}

#[test]
fn continue_keeps_score_level_and_statistics_and_restarts_the_bar() {
    let mut game = at_level(4);
    game.catch(good(4));
    game.wait(60 * SECOND);
    game.apply(Input::Continue, &mut Vec::new());
    assert_eq!((game.outcome, game.score, game.level, game.continues), (None, 20, Level::new(4), 1));
    assert_eq!((game.bar, Vec::from_iter(game.caught())), (game.tuning.starting_bar, vec![(good(4), 1)]));
}

#[test]
fn only_a_lost_run_can_be_continued() {
    let mut game = at_level(51);
    game.apply(Input::Continue, &mut Vec::new());
    game.wait(30 * SECOND);
    game.apply(Input::Continue, &mut Vec::new());
    assert_eq!((game.outcome, game.continues), (Some(Outcome::Won), 0));
}

#[test]
fn the_last_level_is_that_of_the_rules() {
    static SHORT: Tuning = Tuning { last_level: Level(2), ..tuning::V1 };
    let mut game = Catch::new(&SHORT, 7);
    assert_eq!((game.next_level(), game.victory_lap()), (Some(Level::new(2)), None));
    game.begin_level(Level::new(2));
    assert!(game.next_level().is_none() && game.victory_lap().is_some());
}
