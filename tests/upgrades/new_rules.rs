//! Runs only in the copy that new-rules.txt has edited. It shows that the edits took effect.

use games::catch::{Bonus, Catch, Emoji, Hazard};
use games::flap::Flap;
use games::world::{Garment, Species, Thing, Weapon, World};
use games::{Game, Run};
use net::Room;

fn played<G: Game>(rules: u8, seed: u32) -> Run<G> {
    let mut run = Run::under(rules, seed).unwrap();
    run.advance_to(5 * G::TICKS_PER_SECOND);
    run
}

/// Whether any of many runs shows the thing, under rules 1 and under rules 2.
fn ever<G: Game>(shows: impl Fn(&G) -> bool) -> [bool; 2] {
    [1, 2].map(|rules| (0..100).any(|seed| shows(played::<G>(rules, seed).game())))
}

#[test]
fn a_new_run_starts_under_rules_2_and_goes_differently() {
    fn check<G: Game>() {
        assert_eq!(Run::<G>::new(1).recording().rules, 2);
        assert_ne!(played::<G>(1, 1).fingerprint(), played::<G>(2, 1).fingerprint());
    }
    check::<Catch>();
    check::<Flap>();
    check::<World>();
    assert_eq!(Room::new(1).rules(), 2);
}

#[test]
fn the_new_content_appears_only_under_rules_2() {
    for emoji in [Emoji::Bonus(Bonus::Gem), Emoji::Bad(Hazard::Ghost)] {
        assert_eq!(ever(|game: &Catch| game.flying().any(|flight| flight.emoji == emoji)), [false, true]);
    }
    assert_eq!(ever(|game: &Catch| Emoji::Good(game.last_level()).character() == "🥇"), [false, true]);

    let lies = |world: &World, is: fn(Thing) -> bool| world.snapshot().items.iter().any(|(_, item)| is(item.thing));
    assert_eq!(ever(|world| lies(world, |thing| matches!(thing, Thing::Weapon(Weapon::Sling, _)))), [false, true]);
    assert_eq!(ever(|world| lies(world, |thing| thing == Thing::Garment(Garment::Skates))), [false, true]);
    let has_fox = |world: &World| world.snapshot().animals.iter().any(|(_, animal)| animal.species == Species::Fox);
    assert_eq!(ever(has_fox), [false, true]);
}

#[test]
fn a_checkpoint_of_rules_2_reads_back() {
    let run = played::<World>(2, 1);
    let world = World::from_checkpoint(2, 1, &run.game().checkpoint()).unwrap().0;
    assert_eq!((world.rules_version(), world.digest()), (2, run.fingerprint()));
}
