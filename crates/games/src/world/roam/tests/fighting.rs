use super::*;

fn hearts_lost(mut meadow: Meadow, aim: Angle) -> u8 {
    meadow.strike(aim);
    MAX_HEARTS - meadow.status(FOE).hearts
}

#[test]
fn each_weapon_hurts_within_its_reach_and_not_beyond() {
    for weapon in Weapon::ALL {
        let arms = TUNING.arms(weapon);
        assert_eq!(hearts_lost(Meadow::duel(weapon, arms.reach), EAST), arms.hearts, "{weapon:?}");
        assert_eq!(hearts_lost(Meadow::duel(weapon, arms.reach + TILE * 6 / 10), EAST), 0, "{weapon:?}");
    }
}

#[test]
fn an_attack_goes_only_where_it_is_aimed() {
    for weapon in Weapon::ALL {
        assert_eq!(hearts_lost(Meadow::duel(weapon, TILE), EAST.turned(Angle::QUARTER)), 0, "{weapon:?}");
    }
}

#[test]
fn a_held_attack_repeats_at_the_weapons_rate() {
    for weapon in Weapon::ALL {
        let mut meadow = Meadow::duel(weapon, 10 * TILE);
        meadow.hold_attack(EAST);
        meadow.wait(5 * TUNING.arms(weapon).reload);
        assert_eq!(meadow.count(|what| what == Happening::Attacked(weapon)), 5, "{weapon:?}");
    }
}

#[test]
fn a_weapon_runs_out_and_leaves_fists_which_never_do() {
    for &weapon in World::newest_rules().found_weapons {
        let mut meadow = Meadow::duel(weapon, 10 * TILE);
        meadow.hold_attack(EAST);
        meadow.wait(60 * SECOND);
        assert_eq!(meadow.count(|what| what == Happening::Attacked(weapon)), TUNING.arms(weapon).ammo.into());
        assert_eq!(meadow.count(|what| matches!(what, Happening::RanOut(_))), 1);
        assert!(meadow.count(|what| what == Happening::Attacked(Weapon::Fists)) > 100);
    }
}

#[test]
fn trees_and_rocks_give_cover_and_water_does_not() {
    for weapon in [Weapon::Hammer, Weapon::Bow, Weapon::Pistol] {
        for (terrain, is_cover) in [(Terrain::Tree, true), (Terrain::Rock, true), (Terrain::Water, false)] {
            let mut meadow = Meadow::duel(weapon, tenths(18));
            meadow.plant(terrain, MIDDLE.shifted(tenths(9), 0), tenths(4));
            assert_eq!(hearts_lost(meadow, EAST) == 0, is_cover, "{weapon:?} over {terrain:?}");
        }
    }
}

#[test]
fn a_shot_takes_time_and_stops_in_the_first_that_it_meets() {
    let mut meadow = Meadow::duel(Weapon::Bow, 5 * TILE);
    meadow.put(Seat::ALL[2], MIDDLE.shifted(4 * TILE, 0));
    meadow.hold_attack(EAST);
    meadow.wait(3);
    assert_eq!(meadow.status(Seat::ALL[2]).hearts, MAX_HEARTS);
    meadow.wait(20);
    assert_eq!([FOE, Seat::ALL[2]].map(|seat| meadow.status(seat).hearts), [MAX_HEARTS, MAX_HEARTS - 3]);
}

#[test]
fn a_blow_shoves_and_says_who_did_it_with_what_from_where() {
    let mut meadow = Meadow::duel(Weapon::Hammer, TILE);
    meadow.strike(EAST);
    let blow = Blow { by: ME, weapon: Weapon::Hammer, direction: EAST, hearts: 3 };
    assert!(meadow.events.contains(&Event { seat: FOE, at: MIDDLE.shifted(TILE, 0), what: Happening::Hurt(blow) }));
    assert!(meadow.at(FOE).x > MIDDLE.shifted(tenths(18), 0).x);
}

#[test]
fn a_shield_stops_blows_until_its_bearer_attacks() {
    let mut meadow = Meadow::duel(Weapon::Fists, TILE);
    (meadow.status(FOE).shielded_until, meadow.status(ME).shielded_until) = (1000, 1000);
    meadow.strike(EAST);
    assert_eq!(meadow.status(FOE).hearts, MAX_HEARTS);
    assert_eq!(meadow.count(|what| what == Happening::Blocked(Weapon::Fists)), 1);
    assert!(meadow.status(ME).can_be_hit(1));
}

#[test]
fn a_hit_is_judged_against_what_the_attacker_saw_up_to_200_ms_back() {
    let lost = |lag: u8, ticks_since_in_reach: Tick| {
        let mut meadow = Meadow::duel(Weapon::Fists, TUNING.arms(Weapon::Fists).reach);
        meadow.order(ME, Order::Lag(lag));
        meadow.walk(FOE, EAST);
        meadow.wait(ticks_since_in_reach - 1);
        hearts_lost(meadow, EAST)
    };
    assert_eq!([lost(0, 4), lost(3, 4), lost(4, 4)], [0, 0, 1]);
    assert_eq!([lost(200, 6), lost(200, 7)], [1, 0]);
    assert_eq!(u32::from(MAX_LAG) * 1000 / SECOND, 200);
}
