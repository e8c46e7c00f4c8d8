//! Roam has no end, so a replay of one life starts from a checkpoint: a copy of the whole state.

use super::{Map, Tuning, World};
use crate::world::SEATS;
use crate::{Game, Seed, Tick};

/// Over a year of play, and far enough from the end of the range that no timer can overflow.
const LATEST: Tick = 1 << 30;

/// How one rules version encodes a checkpoint. Its digest is the hash of the same bytes.
#[derive(Debug)]
pub(super) struct Format {
    pub write: fn(&World) -> Vec<u8>,
    pub read: fn(&[u8]) -> Option<WorldAndRest<'_>>,
}

type WorldAndRest<'a> = (World, &'a [u8]);

impl World {
    /// The whole state, in the format of the rules that it runs under. The rules version and the seed are not in it.
    pub fn checkpoint(&self) -> Vec<u8> {
        (self.tuning.format.write)(self)
    }

    /// Reads the checkpoint at the start of `bytes`, and returns it with the bytes that follow it. `None` if the rules
    /// are unknown, the bytes are malformed, or those rules could never have led to that state.
    pub fn from_checkpoint(rules: u8, seed: Seed, bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (world, rest) = (Self::rules(rules)?.format.read)(bytes)?;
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
