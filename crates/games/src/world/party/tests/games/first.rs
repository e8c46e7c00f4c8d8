//! The four games of rules 1.

use super::*;

#[test]
fn the_crown_scores_by_the_second_and_is_stolen_by_a_touch_once_its_wearer_has_had_a_start() {
    let mut rig = Rig::playing("crown");
    rig.put(A, CENTRE);
    rig.wait(1);
    rig.touch(B, A);
    assert_eq!(rig.carriers(), [A]);
    rig.wait(3 * SECOND);
    rig.touch(B, A);
    rig.wait(SECOND);
    assert_eq!((rig.carriers(), rig.scores()), (vec![B], [3, 1, 0, 0]));
}

#[test]
fn a_barge_knocks_the_crown_off() {
    let mut rig = Rig::playing("crown");
    rig.put(A, CENTRE);
    rig.wait(2 * SECOND);
    rig.barge(B, A);
    assert_eq!(rig.carriers(), []);
}

/// A carries three of the first four fruits.
fn with_an_armful() -> Rig {
    let mut rig = Rig::playing("harvest");
    for seat in Seat::ALL {
        rig.put(A, rig.party.field.corner(seat, TILE * 7 / 10));
        rig.wait(1);
    }
    assert_eq!(rig.carriers(), [A; 3]);
    rig
}

#[test]
fn fruit_counts_only_in_its_basket_from_which_others_can_take_it() {
    let mut rig = with_an_armful();
    let basket = rig.party.field.corner(A, 4 * TILE);
    assert_eq!(rig.scores(), [0; 4]);
    rig.put(A, basket);
    rig.wait(1);
    assert_eq!(rig.scores(), [3, 0, 0, 0]);
    rig.put(A, Spot::new(TILE / 2, SIDE / 2));
    rig.put(B, basket);
    rig.wait(15);
    assert_eq!((rig.scores(), rig.carriers()), ([1, 0, 0, 0], vec![B; 2]));
}

#[test]
fn a_barge_spills_an_armful() {
    let mut rig = with_an_armful();
    rig.put(A, Spot::new(SIDE / 2, TILE));
    rig.barge(B, A);
    assert_eq!(rig.carriers(), []);
}

#[test]
fn a_walk_paints_each_tile_over_whoever_had_it_and_a_barge_splashes() {
    let mut rig = Rig::playing("paint");
    for seat in [A, B] {
        rig.put(seat, Spot::new(TILE / 2, SIDE / 2));
        rig.order(seat, Order::Walk(Some(EAST)));
        rig.wait(2 * SECOND);
        rig.order(seat, Order::Walk(None));
        assert_eq!(rig.party.round().ground()[55..64], [Some(seat); 9]);
        rig.send_home(seat);
    }
    rig.put(B, CENTRE);
    rig.barge(A, B);
    assert_eq!([49, 59, 60, 61, 71].map(|tile| rig.party.round().ground()[tile]), [Some(A); 5]);
}

/// With the bomb's first carrier in the middle, and then the others.
fn with_a_bomb() -> (Rig, Seat, [Seat; 3]) {
    let mut rig = Rig::playing("potato");
    rig.wait(2 * SECOND);
    let [carrier] = rig.carriers()[..] else { panic!("somebody has the bomb") };
    rig.put(carrier, CENTRE);
    let others = rig.party.field.rivals(carrier);
    (rig, carrier, others)
}

#[test]
fn the_bomb_is_passed_by_touch_but_never_straight_back() {
    let (mut rig, first, [second, third, _]) = with_a_bomb();
    assert_eq!([first, second].map(|seat| rig.party.round().pace(seat)), [125, 100]);
    for (by, touched, carrier) in [(first, second, second), (second, first, second), (second, third, third)] {
        rig.touch(by, touched);
        assert_eq!(rig.carriers(), [carrier]);
        rig.wait(15);
    }
}

#[test]
fn a_bang_scores_for_the_others_and_the_last_comes_with_the_whistle() {
    let (mut rig, carrier, _) = with_a_bomb();
    while rig.count(Deed::Blasted) == 0 {
        rig.wait(1);
    }
    assert_eq!(rig.scores(), Seat::ALL.map(|seat| (seat != carrier).into()));
    rig.wait(rig.party.left() - 1);
    rig.events.clear();
    rig.wait(1);
    assert_eq!((rig.count(Deed::Blasted), rig.events.last()), (1, Some(&Event::Call(Call::Whistle))));
}
