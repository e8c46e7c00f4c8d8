use std::collections::BTreeSet;

use super::*;

const DRAWS: usize = 200_000;

fn draws(level: i32) -> Vec<Flight> {
    let mut spawner = Spawner::new(&tuning::V1, level as Seed);
    (0..DRAWS).map(|_| spawner.launch(&tuning::V1, Level::new(level), 0, Travel::ZERO)).collect()
}

/// Within four standard deviations of what `chance` predicts.
#[track_caller]
fn assert_share(flights: &[Flight], chance: f64, is_counted: impl Fn(Emoji) -> bool) {
    let count = flights.iter().filter(|flight| is_counted(flight.emoji)).count() as f64;
    let expected = chance * DRAWS as f64;
    assert!((count - expected).abs() < 4.0 * (expected * (1.0 - chance)).sqrt(), "{count}, expected {expected}");
}

#[test]
fn one_spawn_in_a_hundred_is_a_bonus_and_all_four_are_equally_likely() {
    let flights = draws(12);
    assert_share(&flights, 0.01, |emoji| emoji.kind() == Kind::Bonus);
    for bonus in Bonus::ALL {
        assert_share(&flights, 0.0025, |emoji| emoji == Emoji::Bonus(bonus));
    }
}

#[test]
fn bad_emoji_rise_from_a_tenth_to_six_tenths_of_the_rest() {
    for (level, chance) in [(1, 0.1), (2, 0.11), (26, 0.35), (51, 0.6)] {
        assert_share(&draws(level), 0.99 * chance, |emoji| emoji.kind() == Kind::Bad);
    }
}

#[test]
fn good_emoji_come_evenly_from_this_level_and_the_twenty_before() {
    for (level, oldest) in [(1, 1), (21, 1), (22, 2), (51, 31)] {
        let flights = draws(level);
        let seen: BTreeSet<_> = flights.iter().map(|f| f.emoji).filter(|emoji| emoji.kind() == Kind::Good).collect();
        assert_eq!(seen, (oldest..=level).map(good).collect());
        let chance = 0.99 * (0.91 - f64::from(level) / 100.0) / seen.len() as f64;
        assert_share(&flights, chance, |emoji| emoji == good(level));
    }
}

#[test]
fn sizes_run_from_one_to_three_and_flights_from_three_to_eight_seconds() {
    let flights = draws(1);
    let sizes = || flights.iter().map(|flight| flight.size);
    let durations = || flights.iter().map(|flight| flight.duration);
    assert_eq!((sizes().min(), sizes().max()), (Some(Size(10)), Some(Size(30))));
    assert_eq!((durations().min(), durations().max()), (Some(Travel::from_ms(3000)), Some(Travel::from_ms(8000))));
}

#[test]
fn the_delay_falls_from_800_to_100_ms_as_the_score_grows() {
    assert_eq!([0, 999, 999_999, crate::MAX_SCORE].map(|score| tuning::V1.spawn_delay_ms(score)), [800, 450, 100, 100]);
}

#[test]
fn tempo_is_doubled_on_fives_and_halved_on_tens() {
    let levels_at =
        |tempo| Vec::from_iter(Level::all().filter(|&level| tuning::V1.tempo(level) == tempo).map(Level::number));
    assert_eq!(levels_at(Tempo::DOUBLE), [5, 15, 25, 35, 45]);
    assert_eq!(levels_at(Tempo::HALF), [10, 20, 30, 40, 50]);
}

#[test]
fn tempo_multiplies_the_spawn_rate() {
    for (level, expected) in [(4, 1000), (5, 2000), (10, 500)] {
        let mut game = at_level(level);
        game.score = 1 << 40;
        let spawns = game.spawns_in(100 * SECOND);
        assert!(spawns.abs_diff(expected) < expected / 30, "{spawns} spawns on level {level}");
    }
}
