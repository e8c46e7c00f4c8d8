use proptest::prelude::*;

use super::*;

/// Holds for every pair that has bodies. No body is outside the fence, in a bumper or over a pit, either.
fn assert_apart(party: &Party) {
    let (arena, bodies) = (&party.field.arena, Vec::from_iter(party.field.runners.iter().filter(|one| one.has_body())));
    for (index, one) in bodies.iter().enumerate() {
        assert!(
            arena.nearest_free(one.at) == one.at && arena.under(one.at) != Tile::Pit,
            "{one:?} on {}",
            arena.name()
        );
        for other in &bodies[..index] {
            assert!(
                one.at.distance(other.at) >= one.radius + other.radius,
                "{one:?} and {other:?} on {}",
                arena.name()
            );
        }
    }
}

#[test]
fn a_figure_that_walks_at_another_goes_round_it() {
    let mut rig = Rig::on("meadow", "paint");
    let centre = rig.party.field.arena.centre();
    rig.put(B, centre);
    rig.put(A, centre.shifted(-2 * TILE, 20));
    rig.order(A, Order::Walk(Some(EAST)));
    rig.wait(2 * SECOND);
    assert!(rig.at(A).x > rig.at(B).x + TILE as i16);
}

#[test]
fn a_dash_catches_one_who_is_running_away_whichever_of_them_moves_first() {
    for delay in 0..SEATS as Tick {
        for (by, victim) in [(A, B), (B, A)] {
            let mut rig = Rig::on("meadow", "paint");
            rig.wait(delay);
            rig.put(victim, rig.party.field.arena.centre());
            rig.order(victim, Order::Walk(Some(EAST)));
            rig.barge(by, victim);
            rig.wait(1);
            assert_eq!(rig.count(Deed::Barged { by }), 1);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    /// Everybody crowds into one spot after another: a corner, a belt, a bumper or a pit. They dash, and grow.
    #[test]
    fn no_two_bodies_ever_overlap_and_a_fall_costs_under_two_seconds(seed: Seed) {
        let (mut rig, mut dice) = (Rig::begun(Party::new(Party::newest_rules(), seed)), Dice::new(seed, Stream::Cosmetics));
        let (mut crowd, mut fallen_for) = (Spot::default(), [0; SEATS]);
        while rig.party.outcome().is_none() {
            let arena = rig.party.field.arena;
            if dice.below(5 * SECOND) == 0 {
                let anywhere = arena.middle(dice.below(arena.tiles().len() as u32) as usize);
                let corner = arena.mirrored(dice.pick(&crate::Corner::ALL), (9 * TILE, 6 * TILE));
                crowd = dice.pick(&[anywhere, corner]);
                rig.party.field.runners[dice.below(4) as usize].empower(dice.pick(&[Power::Giant, Power::Speed]), 4 * SECOND);
            }
            let seat = dice.pick(&Seat::ALL);
            rig.order(seat, if dice.percent(2) { Order::Dash } else { Order::Walk(Some(rig.at(seat).toward(crowd))) });
            rig.wait(1);
            assert_apart(&rig.party);
            for (runner, ticks) in rig.party.field.runners.iter().zip(&mut fallen_for) {
                *ticks = if matches!(runner.presence, Presence::Falling | Presence::Returning) { *ticks + 1 } else { 0 };
                prop_assert!(*ticks < 2 * SECOND);
            }
        }
    }
}
