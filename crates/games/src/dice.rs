use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

pub type Seed = u32;

/// Each use of chance has its own stream, so that a draw added to one never shifts another.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Spawns = 0,
    Cosmetics = 1,
    Bots = 2,
    Seeds = 3,
    Terrain = 4,
    Writers = 5,
}

/// Portable randomness. Ranges are cut from the generator's raw output, because `rand`'s samplers may change.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: Seed, stream: Stream) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64((stream as u64) << 32 | u64::from(seed)))
    }

    pub fn raw(&mut self) -> u32 {
        (self.0.next_u64() >> 32) as u32
    }

    /// A number from 0 to `count - 1`.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.raw()) * u64::from(count)) >> 32) as u32
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below(range.end().abs_diff(*range.start()) + 1) as i32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_reach_both_ends_and_no_further() {
        let mut dice = Dice::new(1, Stream::Spawns);
        let drawn: std::collections::BTreeSet<_> = (0..500).map(|_| dice.within(-2..=2)).collect();
        assert_eq!(Vec::from_iter(drawn), [-2, -1, 0, 1, 2]);
    }

    #[test]
    fn streams_of_one_seed_differ() {
        assert_ne!(Dice::new(1, Stream::Spawns).raw(), Dice::new(1, Stream::Bots).raw());
    }
}
