//! Roam has no end, so a replay of one life starts from a checkpoint: a copy of the whole state.

use super::{Map, Tuning, World, v1};
use crate::world::SEATS;
use crate::{Game, Seed, Tick};

/// Over a year of play, and far enough from the end of the range that no timer can overflow.
const LATEST: Tick = 1 << 30;

impl World {
    /// The whole state, whose hash is the digest. The rules version and the seed are not in it.
    pub fn checkpoint(&self) -> Vec<u8> {
        v1::write(self)
    }

    /// Reads the checkpoint at the start of `bytes`, and returns it with the bytes that follow it. `None` if the rules
    /// are unknown, the bytes are malformed, or those rules could never have led to that state.
    pub fn from_checkpoint(rules: u8, seed: Seed, bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (world, rest) = v1::read(bytes)?;
        Some((world.restored(rules, seed)?, rest))
    }

    /// Completes a state that was deserialised. `None` if these rules could never have led to it.
    fn restored(mut self, rules: u8, seed: Seed) -> Option<Self> {
        let tuning: &Tuning = Self::rules(rules)?;
        let is_possible = self.tick < LATEST
            && self.figures.iter().all(|figure| figure.status.hearts <= tuning.hearts)
            && self.animals.all.len() <= tuning.animals
            && self.items.all.len() <= tuning.most_items
            && self.shots.all.len() <= 4 * SEATS
            && self.stamps.all.len() <= SEATS * tuning.stamps_each;
        (self.tuning, self.map) = (tuning, Map::new(tuning, seed));
        is_possible.then_some(self)
    }
}
