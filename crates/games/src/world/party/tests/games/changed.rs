//! What rules 2 and its arenas change in the games.

use super::*;
use crate::{Fingerprint, Run};

#[test]
fn paint_can_be_covered_only_once_it_is_dry() {
    let mut rig = Rig::on("meadow", "paint");
    let (spot, tile) = (rig.at(A), rig.party.field.arena.tile_at(rig.at(A)).unwrap());
    rig.wait(1);
    rig.put(A, rig.centre());
    rig.put(B, spot);
    for owner in [A, B] {
        rig.wait(SECOND * 2 / 3);
        assert_eq!(rig.party.round().ground()[tile], Some(owner));
    }
}

#[test]
fn a_pot_splashes_and_paint_that_goes_with_the_floor_still_counts() {
    let mut rig = Rig::on("meadow", "paint");
    rig.wait_for("🎨");
    rig.put(A, rig.spots("🎨")[0]);
    rig.wait(SECOND / 2);
    assert!(rig.scores()[0] >= 9 && rig.scores()[1] == 1, "{:?}", rig.scores());

    let mut rig = Rig::on("crumble", "paint");
    rig.put(A, Spot::new(TILE / 2, TILE / 2));
    rig.wait(1);
    rig.put(A, rig.centre());
    while !rig.events.contains(&Event::Call(Call::Crumble)) {
        rig.wait(1);
    }
    assert_eq!((rig.party.round().ground()[0], rig.scores()[0]), (None, 2));
}

#[test]
fn a_fall_drops_the_crown_on_safe_floor() {
    let mut rig = Rig::on("ledges", "crown");
    rig.put(A, rig.centre());
    rig.wait(1);
    assert_eq!(rig.carriers(), [A]);
    rig.put(A, Spot::new(TILE / 2, rig.centre().y.into()));
    rig.wait(SECOND);
    assert!(rig.carriers().is_empty() && rig.party.field.arena.is_safe(rig.spots("👑")[0]));
}

#[test]
fn bots_score_in_every_game_on_every_arena_and_no_ring_or_paint_is_left_over_a_pit() {
    let rules = Party::newest_rules();
    for (game, arena) in rules.games.iter().flat_map(|game| rules.arenas.iter().map(move |arena| (game, arena))) {
        let (mut rig, case) = (Rig::on(arena.name, game.name), format!("{} on {}", game.name, arena.name));
        Seat::ALL.into_iter().for_each(|seat| rig.order(seat, Order::Seat(Driver::Bot, Name(0))));
        while rig.party.phase == Phase::Play {
            rig.wait(SECOND);
            let (round, field) = (rig.party.round(), &rig.party.field);
            let painted = field.arena.tiles().zip(round.ground()).filter(|(_, owner)| owner.is_some());
            let rings = round.props(field).into_iter().filter_map(|prop| match prop.place {
                PropPlace::Base { at, .. } | PropPlace::Zone { at, .. } => Some(at),
                _ => None,
            });
            let mut spots = painted.map(|(tile, _)| field.arena.middle(tile)).chain(rings);
            assert!(spots.all(|at| field.arena.under(at) != Tile::Pit), "{case}");
        }
        assert!(rig.scores().iter().sum::<u32>() >= 4, "{case}: {:?}", rig.scores());
    }
}

/// Replays depend on this digest. To change a game, an arena or a bot, add a rules version.
#[test]
fn bots_of_each_strength_play_every_game_on_every_arena_as_they_always_have_under_rules_2() {
    let ending = |game: usize| {
        let (mut run, games) = (Run::<Party>::under(2, game as Seed).unwrap(), GameSet::default().with(game));
        let choice = Choice { games, bots: Strength::ALL[game % 3], ..Choice::default() };
        for order in [Order::Choose(choice), Order::Seat(Driver::Bot, Name(0))] {
            run.apply(Input { seat: A, order });
        }
        run.advance_to(Tick::MAX);
        run.fingerprint()
    };
    assert_eq!(
        Fingerprint::of(&Vec::from_iter((0..rules::V2.games.len()).map(ending))).to_string(),
        "49eae5fc5c86d06a"
    );
}
