use super::*;

/// A has just taken it, at the centre.
fn with(power: Power) -> Rig {
    let mut rig = Rig::on("meadow", "paint");
    let at = rig.party.field.arena.centre();
    rig.put(A, at);
    rig.party.field.power_up = Some(PowerUp { power, at });
    rig.wait(1);
    assert_eq!((rig.count(Deed::Powered { power }), rig.party.field.power_up()), (1, None));
    rig
}

#[test]
fn speed_makes_a_walk_faster_for_five_seconds() {
    let mut rig = with(Power::Speed);
    let strides = [1, 5 * SECOND].map(|wait| {
        rig.wait(wait);
        rig.order(A, Order::Walk(Some(EAST)));
        rig.wait(1);
        rig.order(A, Order::Walk(None));
        rig.party.field.runner(A).velocity
    });
    assert_eq!(strides, [(47, 0), (34, 0)]);
}

#[test]
fn a_giant_grows_barges_by_a_touch_and_shrinks_again() {
    let mut rig = with(Power::Giant);
    rig.wait(SECOND);
    assert_eq!(rig.party.field.runner(A).radius, TILE * 6 / 10);
    rig.put(B, rig.at(A).shifted(TILE * 11 / 10, 0));
    rig.wait(1);
    assert_eq!(rig.count(Deed::Barged { by: A }), 1);
    rig.wait(5 * SECOND);
    assert_eq!(rig.party.field.runner(A).radius, rig.party.field.runner(B).radius);
}

#[test]
fn a_dash_bounces_off_a_shield_and_off_a_giant() {
    for power in [Power::Shield, Power::Giant] {
        let mut rig = with(power);
        rig.barge(B, A);
        rig.wait(10);
        assert_eq!((rig.count(Deed::Blocked), rig.count(Deed::Barged { by: B })), (1, 0), "{power:?}");
        assert!(rig.at(B).distance(rig.at(A)) > 2 * TILE, "{power:?}");
    }
}

#[test]
fn nothing_is_stolen_from_behind_a_shield() {
    let mut rig = Rig::on("meadow", "crown");
    rig.put(A, rig.party.field.arena.centre());
    rig.wait(2 * SECOND);
    rig.party.field.runners[0].empower(Power::Shield, SECOND);
    for wearer in [A, B] {
        rig.touch(B, A);
        assert_eq!(rig.carriers(), [wearer]);
        rig.wait(SECOND);
    }
}

#[test]
fn a_freeze_holds_the_others_for_a_moment() {
    let mut rig = with(Power::Freeze);
    let before = rig.at(B);
    rig.order(B, Order::Walk(Some(EAST)));
    rig.wait(SECOND);
    assert_eq!((rig.count(Deed::Frozen), rig.at(B), rig.party.field.runner(A).dizzy), (3, before, 0));
    rig.wait(SECOND);
    assert_ne!(rig.at(B), before);
}

#[test]
fn a_power_up_appears_on_safe_floor_out_of_reach_and_most_often_nearest_to_whoever_is_last() {
    let mut nearest = [0; SEATS];
    for (seed, arena) in (0..200).zip(Party::newest_rules().arenas.iter().cycle()) {
        let mut rig = Rig::on(arena.name, "paint");
        rig.party.field.dice = Dice::new(seed, Stream::Spawns);
        rig.party.standings.rounds.push([5, 3, 1, 2]);
        while rig.party.field.power_up().is_none() {
            rig.wait(1);
        }
        let at = rig.party.field.power_up().unwrap().at;
        let first = Seat::ALL.into_iter().min_by_key(|&seat| rig.at(seat).distance(at)).unwrap();
        assert!(rig.party.field.arena.is_safe(at) && rig.at(first).distance(at) >= 2 * TILE);
        nearest[first.index()] += 1;
    }
    assert!((80..160).contains(&nearest[C.index()]), "{nearest:?}");
}
