use std::ops::Range;

use games::{Game, Seed};
use sim::flap::classic::{fly, solve};

fn assert_flyable(seeds: Range<Seed>) {
    for seed in seeds {
        let flaps = solve(seed, 200).unwrap_or_else(|| panic!("seed {seed} cannot be flown"));
        assert!(fly(seed, &flaps).game().score() >= 200, "seed {seed}");
    }
}

#[test]
fn two_hundred_pipes_can_be_flown_on_forty_seeds() {
    assert_flyable(0..40);
}

#[test]
#[ignore = "slow: run by `cargo xtask test --full`"]
fn two_hundred_pipes_can_be_flown_on_a_thousand_seeds() {
    assert_flyable(0..1000);
}
