use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::Run;

fn orders() -> impl Strategy<Value = Order> {
    let controls = (any::<Option<u8>>(), any::<u8>(), any::<bool>());
    prop_oneof![
        20 => controls.prop_map(|(walk, aim, attack)| Order::Hold(Controls { walk: walk.map(Angle), aim: Angle(aim), attack })),
        8 => Just(Order::Gesture(Gesture::Stamp(Motif::Gem))),
        1 => any::<u8>().prop_map(Order::Lag),
        1 => Just(Order::Shelter),
    ]
}

/// Two seats act at random, and two are bots, so that there are fights. `check` sees each tick's before and after.
fn play(seed: Seed, script: &[(Tick, bool, Order)], mut check: impl FnMut(&World, &World, &[Event])) -> Run<World> {
    let mut run = Run::<World>::new(seed);
    let mut bots = [2, 3].map(|index| (Seat::ALL[index], Bot::new(run.game(), Seat::ALL[index], seed ^ index as u32)));
    for &(wait, is_me, order) in script {
        run.apply(Input { seat: if is_me { ME } else { FOE }, order });
        for _ in 0..wait {
            for (seat, bot) in &mut bots {
                bot.think(run.game()).for_each(|order| run.apply(Input { seat: *seat, order }));
            }
            let before = run.game().clone();
            run.advance_to(run.tick() + 1);
            let events = run.take_events();
            check(&before, run.game(), &events);
        }
    }
    run
}

fn scripts() -> impl Strategy<Value = Vec<(Tick, bool, Order)>> {
    prop::collection::vec((0..25_u32, any::<bool>(), orders()), 300)
}

fn has_returned(seat: Seat, events: &[Event]) -> bool {
    events.iter().any(|event| event.seat == seat && event.what == Happening::Returned)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn nothing_leaves_the_map_or_enters_or_crosses_an_obstacle(seed: Seed, script in scripts()) {
        play(seed, &script, |before, world, events| {
            let figures = world.figures.iter().map(|figure| figure.body.at);
            let others = world.animals.iter().map(|beast| beast.animal.at).chain(world.items.iter().map(|item| item.at));
            for at in figures.chain(others) {
                assert!((RADIUS..=WIDTH - RADIUS).contains(&at.x.into()) && (RADIUS..=HEIGHT - RADIUS).contains(&at.y.into()));
                assert!(world.map.obstacles.iter().all(|one| at.distance(one.at) >= one.radius + RADIUS - 1));
            }
            for seat in Seat::ALL.into_iter().filter(|&seat| !has_returned(seat, events)) {
                let (from, to) = (before.figure(seat).body.at, world.figure(seat).body.at);
                assert!(world.map.obstacles.iter().all(|one| !one.at.is_beside(one.radius, from, to)));
            }
        });
    }

    #[test]
    fn nobody_outwalks_the_walking_speed(seed: Seed, script in scripts()) {
        play(seed, &script, |before, world, events| {
            for seat in Seat::ALL.into_iter().filter(|&seat| !has_returned(seat, events)) {
                let (from, to) = (before.figure(seat).body, world.figure(seat).body);
                // Sliding along an obstacle rounds outward by a unit or two.
                let rounding = if from.shove.1 > 0 { 8 } else { 2 };
                assert!(from.at.distance(to.at) <= TUNING.walk + i32::from(from.shove.1) + rounding);
            }
        });
    }

    #[test]
    fn hearts_stay_within_0_to_10_and_every_one_lost_is_explained(seed: Seed, script in scripts()) {
        play(seed, &script, |before, world, events| {
            for seat in Seat::ALL {
                let status = world.figure(seat).status;
                let change = |event: &Event| match event.what {
                    Happening::Hurt(blow) => -i32::from(blow.hearts),
                    Happening::Took { healed, .. } => healed.into(),
                    Happening::Returned => MAX_HEARTS.into(),
                    _ => 0,
                };
                let explained: i32 = events.iter().filter(|event| event.seat == seat).map(change).sum();
                assert_eq!(i32::from(status.hearts), i32::from(before.figure(seat).status.hearts) + explained);
                assert!(status.hearts <= MAX_HEARTS);
                assert_eq!(status.hearts > 0, status.is_standing());
            }
        });
    }

    #[test]
    fn counts_stay_bounded(seed: Seed, script in scripts()) {
        play(seed, &script, |_, world, _| {
            assert!(world.items.all.len() <= TUNING.most_items && world.animals.all.len() <= TUNING.animals);
            assert!(world.stamps.all.len() <= SEATS * TUNING.stamps_each && world.shots.all.len() <= 2 * SEATS);
        });
    }

    #[test]
    fn a_respawn_is_clean_and_safe(seed: Seed, script in scripts()) {
        let mut respawns = 0;
        play(seed, &script, |before, world, events| {
            for event in events.iter().filter(|event| event.what == Happening::Returned) {
                let Figure { status, body, controls, .. } = world.figure(event.seat);
                let has_taken = events.iter().any(|e| e.seat == event.seat && matches!(e.what, Happening::Took { .. }));
                assert!(has_taken || (status.weapon, status.ammo, status.outfit) == (Weapon::Fists, 0, [None; 4]));
                assert_eq!((status.hearts, body.shove.1), (MAX_HEARTS, 0));
                assert!(controls.attack || (status.score == 0 && !status.can_be_hit(world.tick + 2 * SECOND)));
                let mut others = before.standing().map(|(_, figure)| figure.body.at);
                assert!(others.all(|other| !other.is_within(TUNING.elbow_room, event.at)));
                respawns += 1;
            }
        });
        prop_assume!(respawns > 0);
    }

    #[test]
    fn a_recording_plays_again_without_its_bots(seed: Seed, script in scripts()) {
        let run = play(seed, &script, |_, _, _| {});
        assert_eq!(Run::<World>::replay(run.recording()).unwrap().fingerprint(), run.fingerprint());
    }
}
