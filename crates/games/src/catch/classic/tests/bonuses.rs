use super::*;

#[test]
fn dynamite_vaporises_every_bad_emoji_at_no_cost() {
    let mut game = at_level(3);
    game.score = 1000;
    game.place(SKULL, 0);
    game.place(Emoji::Bad(Hazard::Poo), 1000);
    game.place(good(1), 100);
    let events = game.catch(Emoji::Bonus(Bonus::Dynamite));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Vaporised { .. })).count(), 2);
    assert_eq!(Vec::from_iter(game.flying().map(|flight| flight.emoji)), [good(1)]);
    assert_eq!((game.score, game.bar), (1000, game.tuning.starting_bar));
}

#[test]
fn parcel_spawns_every_tick_for_a_second_whatever_the_tempo() {
    for level in [1, 5, 10] {
        let mut game = at_level(level);
        game.catch(Emoji::Bonus(Bonus::Parcel));
        assert_eq!(game.spawns_in(100), 100);
        assert!(game.spawns_in(100) <= 3);
    }
}

#[test]
fn parcel_cannot_start_another_until_a_second_after_the_burst() {
    for (waited, restarts) in [(199, false), (200, true)] {
        let mut game = at_level(1);
        game.catch(Emoji::Bonus(Bonus::Parcel));
        game.wait(waited);
        game.catch(Emoji::Bonus(Bonus::Parcel));
        assert_eq!(game.spawns_in(50) == 50, restarts);
    }
}

#[test]
fn rocket_and_snail_change_the_tempo_for_five_seconds() {
    for (bonus, tempo) in [(Bonus::Rocket, Tempo::DOUBLE), (Bonus::Snail, Tempo::HALF)] {
        let mut game = at_level(1);
        game.catch(Emoji::Bonus(bonus));
        game.wait(499);
        assert_eq!(game.tempo(), tempo);
        assert_eq!(Vec::from_iter(game.bonus_timers()), [(bonus, Timer { left: 1, total: 500 })]);
        game.wait(1);
        assert_eq!(game.tempo(), Tempo::NORMAL);
    }
}

#[test]
fn the_later_of_rocket_and_snail_replaces_the_earlier() {
    let mut game = at_level(1);
    game.catch(Emoji::Bonus(Bonus::Rocket));
    game.wait(300);
    game.catch(Emoji::Bonus(Bonus::Snail));
    game.wait(499);
    assert_eq!(game.tempo(), Tempo::HALF);
}

#[test]
fn a_bonus_multiplies_the_levels_tempo() {
    for (level, bonus, factor) in [(15, Bonus::Rocket, 4.0), (15, Bonus::Snail, 1.0), (20, Bonus::Snail, 0.25)] {
        let mut game = at_level(level);
        game.catch(Emoji::Bonus(bonus));
        assert_eq!(game.tempo().factor(), factor);
    }
}

#[test]
fn a_new_tempo_applies_to_emoji_already_in_flight() {
    let climb = |bonus: Option<Bonus>| {
        let mut game = at_level(1);
        let flight = game.place(good(1), 0);
        let start = flight.centre(game.field, game.travel()).y;
        if let Some(bonus) = bonus {
            game.catch(Emoji::Bonus(bonus));
        }
        game.wait(100);
        start - flight.centre(game.field, game.travel()).y
    };
    assert!((climb(Some(Bonus::Rocket)) - 2 * climb(None)).abs() <= 2);
    assert!((climb(None) - 2 * climb(Some(Bonus::Snail))).abs() <= 2);
}
