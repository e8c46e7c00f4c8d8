use super::*;
use crate::Corner;

const NORTH: Angle = Angle(192);

fn all_arenas() -> impl Iterator<Item = Arena> {
    let bumpers =
        |layout: &'static Layout| (0..6).map(move |seed| Arena::drawn(layout, &mut Dice::new(seed, Stream::Spawns)));
    Party::newest_rules().arenas.iter().copied().flat_map(bumpers)
}

/// Each arena as it is at the start, and after each change of its floor.
fn all_floors() -> Vec<Arena> {
    let worn = |mut arena: Arena| (1..=900).filter_map(move |tick| arena.wear(tick, 900).map(|_| arena));
    all_arenas().flat_map(|arena| worn(arena).chain([arena])).collect()
}

fn tile(column: i32, row: i32) -> Spot {
    Spot::new(column * TILE + TILE / 2, row * TILE + TILE / 2)
}

#[test]
fn every_corner_has_the_same_floor_belts_bumpers_and_safe_spots() {
    for arena in all_floors() {
        let offsets = (0..7).flat_map(|x| (0..5).map(move |y| (x * TILE + 100, y * TILE + 60)));
        for offset in offsets {
            let seen = Corner::ALL.map(|corner| {
                let at = arena.mirrored(corner, offset);
                let outward =
                    |(x, y): (i32, i32)| (if corner.is_right() { x } else { -x }, if corner.is_top() { -y } else { y });
                let safe = arena.centre().offset_to(arena.nearest_safe(at));
                let is_free = arena.bumper_at(at).is_none();
                (
                    arena.is_safe(at),
                    arena.under(at) == Tile::Ice,
                    outward(arena.drift(at)),
                    is_free.then(|| outward(safe)),
                )
            });
            assert!(seen.iter().all(|one| *one == seen[0]), "{} at {offset:?}: {seen:?}", arena.name());
        }
    }
}

#[test]
fn the_centre_stays_and_whatever_is_placed_or_left_lying_ends_on_safe_floor() {
    for arena in all_floors() {
        assert_eq!(arena.nearest_safe(arena.centre()), arena.centre(), "{}", arena.name());
        for at in arena.tiles().map(|tile| arena.middle(tile)).chain([Spot::new(-9999, 9999)]) {
            let placed = arena.nearest_safe(at);
            assert!(arena.is_safe(placed) && arena.bumper_at(placed).is_none(), "{} {at:?}", arena.name());
            let left = (0..3 * SECOND).fold(arena.nearest_free(at), |at, _| arena.carry(at));
            assert!(arena.is_safe(left), "{} {at:?}", arena.name());
        }
    }
}

#[test]
fn one_who_asks_the_way_as_seldom_as_a_bot_gets_anywhere_and_never_falls() {
    for (index, arena) in all_floors().into_iter().enumerate() {
        let mut rig = Rig::on("meadow", "paint");
        (rig.party.field.arena, rig.party.field.dice) = (arena, Dice::new(index as Seed, Stream::Spawns));
        [B, C, D].into_iter().for_each(|seat| rig.party.field.runners[seat.index()].leave(Presence::Falling, 0));
        rig.put(A, arena.centre());
        for _ in 0..12 {
            let (from, to, field) = (rig.at(A), rig.party.field.any_safe_spot(), &mut rig.party.field);
            let mut next_look = 0;
            let has_come = (0..10 * SECOND).any(|tick| {
                if tick == next_look {
                    next_look += field.dice.within(11..=19) as Tick;
                    field.runners[0].walk = Some(field.arena.way(field.at(A), to));
                }
                field.move_runners(|_| 100, &mut Vec::new());
                assert_ne!(field.arena.under(field.at(A)), Tile::Pit);
                field.at(A).is_within(TILE * 7 / 10, to)
            });
            assert!(has_come, "{}: from {from:?} to {to:?}, but it is at {:?}", arena.name(), field.at(A));
        }
    }
}

#[test]
fn a_figure_slides_on_ice_and_stops_at_once_on_floor() {
    let [floor, ice] = ["meadow", "ice"].map(|arena| {
        let mut rig = Rig::on(arena, "paint");
        rig.put(A, tile(2, 4));
        rig.order(A, Order::Walk(Some(EAST)));
        rig.wait(SECOND);
        let before = rig.at(A);
        rig.order(A, Order::Walk(None));
        rig.wait(2 * SECOND);
        before.distance(rig.at(A))
    });
    assert!(floor == 0 && (TILE * 3 / 4..2 * TILE).contains(&ice), "{floor}, {ice}");
}

#[test]
fn a_belt_takes_a_standing_figure_and_a_loose_thing_round_its_loop() {
    let mut rig = Rig::on("belts", "paint");
    rig.put(B, tile(2, 1));
    let (arena, mut thing, mut visited) = (rig.party.field.arena, tile(2, 1), Vec::new());
    for _ in 0..145 {
        rig.wait(1);
        thing = arena.carry(thing);
        assert!(thing == rig.at(B) && matches!(arena.under(thing), Tile::Belt(_)));
        visited.extend(arena.tile_at(thing).filter(|tile| !visited.contains(tile)));
    }
    assert_eq!(visited.len(), 12);
}

#[test]
fn neither_a_walk_nor_a_dash_goes_over_a_ledge() {
    let mut rig = Rig::on("ledges", "paint");
    rig.put(A, tile(2, 4));
    rig.order(A, Order::Walk(Some(WEST)));
    rig.wait(SECOND);
    rig.order(A, Order::Dash);
    rig.wait(SECOND);
    assert_eq!((rig.count(Deed::Dashed), rig.count(Deed::Fell), rig.at(A).x / TILE as i16), (1, 0, 1));
}

#[test]
fn one_who_walks_straight_at_a_hole_is_led_round_it_with_little_delay() {
    for across in (0..2 * TILE).step_by(40) {
        let mut rig = Rig::on("ledges", "paint");
        rig.put(A, Spot::new(6 * TILE + across, 9 * TILE / 2));
        rig.order(A, Order::Walk(Some(NORTH)));
        rig.wait(3 * SECOND / 2);
        assert_eq!(rig.at(A).y / TILE as i16, 1, "from {across}");
    }
}

#[test]
fn one_who_is_barged_off_a_ledge_is_back_on_safe_floor_within_two_seconds_and_has_a_moment_of_peace() {
    let mut rig = Rig::on("ledges", "paint");
    rig.put(B, tile(11, 4));
    rig.barge(A, B);
    rig.wait(3);
    assert_eq!((rig.count(Deed::Fell), rig.party.field.runner(B).barged_by), (1, Some(A)));
    assert_eq!(rig.party.field.taker(rig.at(B), TILE / 2, |_| true), None);
    rig.wait(3 * SECOND / 2);
    let (runner, arena) = (rig.party.field.runner(B), rig.party.field.arena);
    assert!(runner.is_present() && runner.dizzy == 0 && !runner.can_be_barged() && arena.is_safe(runner.at));
    assert_eq!(rig.count(Deed::Returned), 1);
}

#[test]
fn the_floor_cracks_three_seconds_before_it_goes_and_takes_whoever_stays() {
    let mut rig = Rig::on("crumble", "paint");
    let (tiles, edge) = (rig.party.field.arena.tiles(), tile(1, 0));
    rig.put(B, edge);
    while rig.party.field.arena.under(edge) == Tile::Floor {
        rig.wait(1);
    }
    rig.order(B, Order::Walk(Some(NORTH)));
    rig.wait(3 * SECOND - 1);
    assert_eq!((rig.party.field.arena.under(edge), rig.count(Deed::Fell)), (Tile::Cracked, 0));
    rig.wait(1);
    assert_eq!((rig.party.field.arena.under(edge), rig.count(Deed::Fell)), (Tile::Pit, 1));
    rig.wait(rig.party.left());
    assert_eq!(tiles.filter(|&tile| rig.party.field.arena.tile(tile) != Tile::Pit).count(), 8 * 5);
}
