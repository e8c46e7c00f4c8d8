//! The games that rules 2 added.

use super::*;

#[test]
fn a_rock_gives_over_a_seconds_warning_and_makes_a_ghost_and_the_rest_score() {
    let mut rig = Rig::on("meadow", "meteors");
    rig.wait_for("☄️");
    let shadow = rig.spots("☄️")[0];
    let hit = Seat::ALL.into_iter().find(|&seat| rig.at(seat).is_within(TILE, shadow)).unwrap();
    rig.wait(SECOND);
    assert_eq!(rig.shown("👻"), []);
    rig.wait_for("👻");
    assert_eq!(rig.shown("👻"), [PropPlace::Guise { by: hit }]);
    assert_eq!(rig.scores(), Seat::ALL.map(|seat| (seat != hit).into()));
    assert!(rig.arrow(hit).is_some(), "a ghost is shown whom to barge");
}

#[test]
fn the_last_one_standing_wins_the_heat_and_the_ghosts_are_back_within_two_seconds() {
    let mut rig = Rig::on("meadow", "meteors");
    rig.wait_for("🏆");
    let (winner, mut scores) = (rig.carriers()[0], rig.scores());
    assert_eq!(scores[winner.index()], 3);
    scores.sort();
    assert_eq!(scores, [0, 1, 2, 3]);
    rig.wait(2 * SECOND);
    assert_eq!((rig.shown("👻"), rig.shown("🏆")), (vec![], vec![]));
}

#[test]
fn flags_count_only_in_their_order_and_whoever_is_behind_is_faster() {
    let mut rig = Rig::on("meadow", "race");
    rig.put(A, rig.spots("🏁")[0]);
    rig.wait(1);
    assert_eq!((rig.scores(), rig.arrow(A)), ([0; 4], Some(rig.centre())));
    let flags = [(); 6].map(|()| {
        let flag = rig.arrow(A).unwrap();
        rig.put(A, flag);
        rig.wait(1);
        flag
    });
    assert_eq!((rig.scores(), flags[5]), ([60, 0, 0, 0], flags[1]));
    assert!(rig.party.round().pace(B) > 100 && rig.party.round().pace(A) == 100);
}

#[test]
fn a_peel_trips_a_walker_and_a_dash_leaps_it() {
    for (dashes, slips) in [(false, 1), (true, 0)] {
        let mut rig = Rig::on("meadow", "race");
        rig.wait_for("🍌");
        rig.wait(SECOND / 2);
        rig.put(A, rig.spots("🍌")[0].shifted(-TILE, 0));
        rig.order(A, Order::Walk(Some(EAST)));
        if dashes {
            rig.order(A, Order::Dash);
        }
        rig.wait(10);
        assert_eq!(rig.count(Deed::Slipped), slips);
    }
}

#[test]
fn a_ball_that_is_struck_from_any_side_goes_toward_the_other_teams_goal() {
    for side in 0..8 {
        let mut rig = Rig::on("meadow", "football");
        let (ball, forward) = (rig.spots("⚽")[0], if rig.party.field.team(A) == Some(Team::Left) { 1 } else { -1 });
        rig.put(A, ball.moved(Angle(32 * side), TILE * 3 / 4));
        rig.wait(6);
        assert!(ball.offset_to(rig.spots("⚽")[0]).0 * forward > 0, "from side {side}");
    }
}

#[test]
fn a_goal_counts_for_both_mates_and_the_ball_comes_back_to_the_middle() {
    let mut rig = Rig::on("meadow", "football");
    let (start, mate) = (rig.spots("⚽")[0], rig.party.field.mate(A));
    while rig.scores() == [0; 4] {
        assert_eq!(rig.party.phase, Phase::Play);
        rig.order(A, Order::Walk(Some(rig.at(A).toward(rig.spots("⚽")[0]))));
        rig.wait(1);
    }
    rig.order(A, Order::Walk(None));
    rig.wait(2 * SECOND);
    assert_eq!(rig.scores(), Seat::ALL.map(|seat| (seat == A || Some(seat) == mate).into()));
    assert_eq!(rig.spots("⚽")[0], start);
}

#[test]
fn the_dragon_warns_first_and_then_roasts_only_those_who_walk_and_only_once() {
    let mut rig = Rig::on("meadow", "dragon");
    for gem in rig.spots("💎") {
        rig.put(A, gem);
        rig.wait(1);
    }
    rig.wait_for("❗");
    let gems = rig.scores()[0];
    rig.put(A, Spot::new(TILE / 2, rig.centre().y.into()));
    rig.order(A, Order::Walk(Some(WEST)));
    rig.wait(SECOND * 4 / 5);
    assert_eq!((rig.count(Deed::Blasted), gems >= 4), (0, true));
    rig.wait_for("🔥");
    assert_eq!(rig.scores()[0], gems - 3);
    rig.wait_for("💤");
    assert_eq!(rig.count(Deed::Blasted), 1);
}

#[test]
fn a_chair_holds_its_sitter_until_a_barge_and_scores_at_the_bell() {
    let mut rig = Rig::on("meadow", "chairs");
    rig.wait_for("🪑");
    rig.wait(SECOND / 2);
    let [first, second, _] = rig.spots("🪑")[..] else { panic!("there is one chair too few") };
    rig.put(A, first);
    rig.put(B, second);
    rig.wait(1);
    rig.order(A, Order::Walk(Some(EAST)));
    rig.wait(5);
    assert_eq!(rig.at(A), first);
    rig.put(B, rig.centre());
    rig.barge(C, B);
    assert_eq!([A, B].map(|seat| rig.party.round().pace(seat)), [0, 100]);
    rig.wait_for("🎵");
    assert_eq!(rig.scores()[0], 1);
    assert_eq!(rig.count(Deed::Slipped), rig.scores().iter().filter(|&&score| score == 0).count());
}
