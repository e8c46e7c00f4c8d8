//! Part of the API of release 0.1.0. Never edit it: main.rs says why.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use games::{Dice, Fingerprint, Game, MAX_SCORE, Outcome, Recording, Run, Seed, Stream, Tick};
use serde::Serialize;
use serde::de::DeserializeOwned;

variants! { Outcome { Lost, Won, Finished } }
some_variants! { Stream { Spawns, Cosmetics, Bots, Seeds, Terrain } }
items! {
    MAX_SCORE => u64;
    Dice::new => fn(u32, Stream) -> Dice;
    Dice::raw => fn(&mut Dice) -> u32;
    Dice::below => fn(&mut Dice, u32) -> u32;
    Dice::within => fn(&mut Dice, RangeInclusive<i32>) -> i32;
    Dice::percent => fn(&mut Dice, u32) -> bool;
    Dice::pick => fn(&mut Dice, &[char]) -> char;
    Fingerprint::of_bytes => fn(&[u8]) -> Fingerprint;
    Fingerprint::to_bytes => fn(Fingerprint) -> [u8; 8];
}
traits! {
    [Copy + Debug + Eq + Serialize + DeserializeOwned] Outcome, Fingerprint;
    [Clone + Debug + Eq + Serialize + DeserializeOwned] Recording<u8>;
    [Display] Fingerprint;
}

/// A caller's own game, with only what the trait asked for.
#[derive(Serialize)]
struct Counter {
    step: u64,
    total: u64,
}

impl Game for Counter {
    type Tuning = u64;
    type Input = u64;
    type Event = &'static str;

    const TICKS_PER_SECOND: u32 = 10;
    const RULES: &'static [u64] = &[1, 2];

    fn new(tuning: &'static u64, seed: Seed) -> Self {
        Self { step: *tuning, total: seed.into() }
    }

    fn apply(&mut self, input: u64, events: &mut Vec<&'static str>) {
        self.total += input;
        events.push("added");
    }

    fn step(&mut self, _: &mut Vec<&'static str>) {
        self.total += self.step;
    }

    fn score(&self) -> u64 {
        self.total
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.total >= 100).then_some(Outcome::Won)
    }
}

#[test]
fn a_callers_game_is_run_recorded_and_replayed() {
    let mut run = Run::<Counter>::new(3);
    run.advance_to(5);
    run.apply(7);
    run.advance_to(Tick::MAX);
    assert_eq!((run.take_events(), run.tick(), run.game().score()), (vec!["added"], 45, 100));
    assert_eq!(*run.recording(), Recording { rules: 2, seed: 3, ticks: 45, inputs: vec![(5, 7)] });
    assert_eq!(Run::<Counter>::replay(run.recording()).unwrap().fingerprint(), run.fingerprint());
    assert_eq!(run.fingerprint(), Fingerprint::of(run.game()));
    assert_eq!(run.fingerprint(), Fingerprint::of_bytes(&[2, 100]));
    assert_eq!((Counter::rules(1), Counter::newest_rules()), (Some(&1), &2));
    assert!(Run::<Counter>::under(3, 0).is_none());
}
