use std::ops::Range;

use games::flap::trek::{Event, Trek};
use games::{Dice, Game, Seed, Stream};
use sim::flap::trek::Solution;

const PIPES: u32 = 200;

/// The solver's proof is checked on the real game, with flaps that are all early, all late, each in turn, and at random.
fn assert_flyable(seeds: Range<Seed>) {
    for seed in seeds {
        let solution = Solution::find(seed, PIPES).unwrap_or_else(|| panic!("seed {seed} cannot be flown"));
        let (mut dice, mut turns) = (Dice::new(seed, Stream::Bots), [-1, 1].into_iter().cycle());
        let slips: [&mut dyn FnMut() -> i32; 4] =
            [&mut || -1, &mut || 1, &mut || turns.next().unwrap_or(0), &mut || dice.within(-1..=1)];
        for slip in slips {
            let mut run = solution.fly(slip);
            assert_eq!(run.game().course.pipes_passed, PIPES, "seed {seed}");
            assert!(!run.take_events().iter().any(|event| matches!(event, Event::Hit | Event::ShieldSpent)));
            let flaps = &run.recording().inputs;
            assert!(flaps.windows(2).all(|pair| 6 * (pair[1].0 - pair[0].0) >= Trek::TICKS_PER_SECOND), "seed {seed}");
        }
    }
}

#[test]
fn two_hundred_pipes_can_be_flown_with_every_flap_a_tick_off_on_ten_seeds() {
    assert_flyable(0..10);
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn two_hundred_pipes_can_be_flown_with_every_flap_a_tick_off_on_a_thousand_seeds() {
    assert_flyable(0..1000);
}

#[test]
fn flaps_that_slip_further_than_the_solver_allows_for_do_crash() {
    let solution = Solution::find(0, PIPES).expect("it can be flown");
    assert!(solution.fly(|| 6).game().course.pipes_passed < PIPES);
}
