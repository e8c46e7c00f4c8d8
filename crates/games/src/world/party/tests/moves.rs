use super::*;

#[test]
fn a_dash_goes_further_than_a_walk_and_must_rest_before_the_next() {
    let mut rig = Rig::playing("paint");
    rig.put(A, Spot::new(TILE, SIDE / 2));
    rig.order(A, Order::Walk(Some(EAST)));
    rig.wait(7);
    assert_eq!(i32::from(rig.at(A).x) - TILE, 7 * 34);
    for _ in 0..45 {
        rig.order(A, Order::Dash);
        rig.wait(1);
    }
    assert_eq!((rig.count(Deed::Dashed), i32::from(rig.at(A).x) - TILE), (1, 45 * 34 + 7 * 92));
    rig.wait(1);
    assert_eq!(rig.count(Deed::Dashed), 2, "a press that is a little early is kept");
}

#[test]
fn a_standing_figure_dashes_at_whoever_is_near_and_sends_them_flying() {
    let mut rig = Rig::playing("paint");
    rig.put(B, CENTRE);
    rig.barge(A, B);
    rig.order(B, Order::Walk(Some(WEST)));
    rig.wait(19);
    assert_eq!(rig.count(Deed::Barged { by: A }), 1);
    assert!(i32::from(rig.at(B).x - CENTRE.x) > 3 * TILE, "it could not walk back while it was dizzy");
}

#[test]
fn a_figure_cannot_be_barged_again_until_it_has_had_time_to_get_away() {
    let mut rig = Rig::playing("paint");
    rig.put(B, Spot::new(2 * TILE, SIDE / 2));
    rig.barge(A, B);
    rig.wait(25);
    rig.barge(C, B);
    assert_eq!((rig.count(Deed::Dashed), rig.count(Deed::Barged { by: C })), (2, 0));
}

#[test]
fn two_who_dash_head_on_both_fly() {
    let mut rig = Rig::playing("paint");
    for (seat, side) in [(A, -1), (B, 1)] {
        rig.put(seat, CENTRE.shifted(side * TILE, 0));
        rig.order(seat, Order::Dash);
    }
    rig.wait(5);
    assert_eq!([A, B].map(|by| rig.count(Deed::Barged { by })), [1, 1]);
}

#[test]
fn the_fence_throws_a_barged_figure_back() {
    let mut rig = Rig::playing("paint");
    rig.put(B, Spot::new(SIDE - TILE, SIDE / 2));
    rig.barge(A, B);
    rig.send_home(A);
    rig.wait(20);
    assert_eq!(rig.count(Deed::Bounced), 1);
    assert!(i32::from(rig.at(B).x) < SIDE - 2 * TILE);
}
