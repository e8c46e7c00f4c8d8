use super::*;

fn is_miss(events: &[Event]) -> bool {
    matches!(events, [Event::Missed { .. }])
}

#[test]
fn one_press_takes_one_emoji_and_the_better_one() {
    let mut game = at_level(9);
    for emoji in [good(3), good(9), SKULL] {
        game.place(emoji, MIDDLE);
    }
    game.catch(good(8));
    assert_eq!(Vec::from_iter(game.caught()), [(good(9), 1)]);
    assert_eq!(game.flying().count(), 3);
}

#[test]
fn two_fingers_in_one_tick_both_count() {
    let mut game = at_level(1);
    for flight in [game.place(good(1), 0), game.place(good(1), 1000)] {
        game.tap_beside(flight, 0);
    }
    assert_eq!(game.score, 8);
}

#[test]
fn a_bad_emoji_is_hit_only_where_it_is_drawn() {
    let mut game = at_level(1);
    let skull = game.place(SKULL, MIDDLE);
    assert!(is_miss(&game.tap_beside(skull, skull.radius + 1)));
    assert!(matches!(game.tap_beside(skull, skull.radius)[..], [Event::Stung { .. }]));
}

#[test]
fn the_smallest_good_emoji_is_44_px_across_to_a_finger_on_the_smallest_phone() {
    // What a 568×320 screen leaves for the field.
    let (width_px, mut game) = (500, at_level(1));
    game.field = Field::new(Aspect(2000));
    let berry = game.place(good(1), MIDDLE);
    assert!(is_miss(&game.tap_beside(berry, game.tuning.min_reach + 1)));
    assert!(!is_miss(&game.tap_beside(berry, 22 * game.field.width / width_px)));
}

#[test]
fn a_late_press_is_tested_against_what_the_player_saw() {
    let mut game = at_level(5);
    game.catch(Emoji::Bonus(Bonus::Rocket));
    game.wait(495);
    game.flights.clear();
    let skull = game.place(SKULL, MIDDLE);
    let seen_at = skull.centre(game.field, game.travel());
    game.wait(10);
    assert_eq!(game.tempo(), Tempo::DOUBLE, "the tempo changed while the press was on its way");

    assert!(is_miss(&game.tap(seen_at, 10)));
    assert_eq!(game.tap(seen_at, 110), [Event::Stung { id: skull.id, at: seen_at, lost: 0 }]);
}

#[test]
fn a_press_cannot_reach_further_back_than_100_ms() {
    let mut game = at_level(5);
    let skull = game.place(SKULL, MIDDLE);
    let seen_at = skull.centre(game.field, game.travel());
    game.wait(19);
    assert!(is_miss(&game.tap(seen_at, 200)));
}

#[test]
fn a_late_press_still_takes_an_emoji_that_has_just_left() {
    let mut game = at_level(1);
    let berry = game.place(good(1), MIDDLE);
    game.wait(303);
    assert!(game.flying().all(|flight| flight.id != berry.id));
    let top = berry.waypoint(game.field, Flight::LEGS);
    assert!(is_miss(&game.tap(top, 10)));
    assert!(!is_miss(&game.tap(top, 60)));
}

#[test]
fn a_late_press_cannot_hit_what_had_not_yet_appeared() {
    let mut game = at_level(1);
    game.wait(21);
    let first = *game.flying().next().unwrap();
    assert!(is_miss(&game.tap(first.waypoint(game.field, 0), 50)));
    assert!(!is_miss(&game.tap(first.waypoint(game.field, 0), 10)));
}

#[test]
fn a_press_after_the_end_does_nothing() {
    let mut game = at_level(1);
    game.wait(20 * SECOND);
    assert_eq!(game.catch(good(1)), []);
}
