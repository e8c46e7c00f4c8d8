use super::*;

fn knock_out_foe() -> Meadow {
    let mut meadow = Meadow::duel(Weapon::Hammer, TILE);
    let outfit = [Some(Garment::Crown), None, None, Some(Garment::Boots)];
    *meadow.status(FOE) = Status { hearts: 2, weapon: Weapon::Bow, ammo: 4, outfit, score: 70, ..*meadow.status(FOE) };
    meadow.hold_attack(EAST);
    meadow.wait(1);
    meadow.order(ME, Order::Hold(Controls::default()));
    meadow
}

#[test]
fn a_knock_out_scores_and_the_fallen_drop_what_they_carry() {
    let mut meadow = knock_out_foe();
    assert_eq!((meadow.status(FOE).hearts, meadow.status(ME).score), (0, 100));
    let dropped = [Thing::Weapon(Weapon::Bow, 4), Thing::Garment(Garment::Crown), Thing::Garment(Garment::Boots)];
    assert_eq!(meadow.things(), dropped);
}

#[test]
fn the_fallen_cannot_walk_attack_or_be_hit() {
    let mut meadow = knock_out_foe();
    meadow.wait(SECOND);
    let at = meadow.at(FOE);
    meadow.put(ME, at.shifted(-TILE, 0));
    meadow.order(FOE, Order::Hold(Controls { walk: Some(EAST), aim: Angle(128), attack: true }));
    meadow.strike(EAST);
    assert_eq!((meadow.at(FOE), meadow.status(ME).hearts, meadow.status(ME).score), (at, MAX_HEARTS, 100));
}

#[test]
fn the_fallen_return_in_three_seconds_shielded_for_three_more() {
    let mut meadow = knock_out_foe();
    meadow.wait(3 * SECOND - 1);
    assert_eq!((meadow.status(FOE).is_standing(), meadow.status(FOE).score), (false, 70));
    meadow.wait(1);
    let (status, tick) = (*meadow.status(FOE), meadow.world.tick);
    assert_eq!((status.hearts, status.score), (MAX_HEARTS, 0));
    assert!(!status.can_be_hit(tick + 3 * SECOND - 1) && status.can_be_hit(tick + 3 * SECOND));
}

#[test]
fn a_newcomer_replaces_a_bot_and_has_a_snack_and_a_weapon_in_sight() {
    for seed in 0..100 {
        let mut meadow = Meadow { world: World::new(&BARREN, seed), events: Vec::new() };
        let name = meadow.status(ME).name;
        meadow.order(ME, Order::Seat(Driver::Human));
        assert_eq!(meadow.events[0].what, Happening::Left { driver: Driver::Bot, name });
        assert_eq!(meadow.status(ME).driver, Driver::Human);
        assert!(matches!(meadow.things()[..], [Thing::Food(_), Thing::Weapon(..)]));
        assert!(meadow.world.items.iter().all(|item| item.at.is_within(4 * TILE, meadow.at(ME))));
        let names = std::collections::BTreeSet::from(Seat::ALL.map(|seat| meadow.status(seat).name.0));
        assert_eq!(names.len(), SEATS);
    }
}

#[test]
fn a_figure_snores_after_an_idle_minute_until_it_moves_or_is_hurt() {
    let mut meadow = Meadow::duel(Weapon::Fists, TILE);
    meadow.wait(60 * SECOND - 1);
    assert!(!meadow.status(FOE).is_asleep);
    meadow.wait(1);
    assert!(meadow.status(FOE).is_asleep && meadow.status(ME).is_asleep);
    meadow.strike(EAST);
    assert_eq!(Seat::ALL.map(|seat| meadow.status(seat).is_asleep), [false, false, true, true]);
}

#[test]
fn being_away_shields_briefly_and_cannot_be_kept_up() {
    let mut meadow = Meadow::duel(Weapon::Fists, TILE);
    meadow.order(FOE, Order::Shelter);
    meadow.strike(EAST);
    assert_eq!(meadow.status(FOE).hearts, MAX_HEARTS);
    meadow.wait(TUNING.shelter);
    meadow.order(FOE, Order::Shelter);
    meadow.strike(EAST);
    assert_eq!(meadow.status(FOE).hearts, MAX_HEARTS - 1);
}
