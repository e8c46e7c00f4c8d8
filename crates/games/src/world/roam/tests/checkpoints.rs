use super::*;

const SEED: Seed = 9;

/// A minute of four bots, so that every kind of thing is in the state.
fn played() -> World {
    let mut world = World::new(TUNING, SEED);
    let mut bots = Seat::ALL.map(|seat| (seat, Bot::new(&world, seat, seat.index() as Seed)));
    for _ in 0..60 * SECOND {
        for (seat, bot) in &mut bots {
            bot.think(&world).for_each(|order| world.apply(Input { seat: *seat, order }, &mut Vec::new()));
        }
        world.step(&mut Vec::new());
    }
    world
}

#[test]
fn each_table_names_its_own_version() {
    assert!(World::RULES.iter().zip(1..).all(|(tuning, version)| World::new(tuning, SEED).tuning.version == version));
}

#[test]
fn a_checkpoint_plays_on_as_the_original_and_leaves_the_bytes_after_it() {
    let mut original = played();
    let bytes = [original.checkpoint(), vec![7, 8]].concat();
    let (mut copy, rest) = World::from_checkpoint(1, SEED, &bytes).unwrap();
    assert_eq!(rest, [7, 8]);
    for world in [&mut original, &mut copy] {
        (0..10 * SECOND).for_each(|_| world.step(&mut Vec::new()));
    }
    assert_eq!((copy.digest(), copy.snapshot()), (original.digest(), original.snapshot()));
}

#[test]
fn a_checkpoint_is_refused_if_it_is_cut_short_impossible_or_of_unknown_rules() {
    let mut world = played();
    let bytes = world.checkpoint();
    assert!((0..bytes.len()).all(|cut| World::from_checkpoint(1, SEED, &bytes[..cut]).is_none()));
    assert!([0, u8::MAX].iter().all(|&rules| World::from_checkpoint(rules, SEED, &bytes).is_none()));
    world.figures[0].status.hearts = MAX_HEARTS + 1;
    assert!(World::from_checkpoint(1, SEED, &world.checkpoint()).is_none());
}
