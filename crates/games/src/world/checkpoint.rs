//! The meadow has no end, so a replay of one life starts from a copy of the whole state.

use super::{MAX_HEARTS, Map, SEATS, Tuning, World};
use crate::{Game, Seed, Tick};

/// Over a year of play, and far enough from the end of the range that no timer can overflow.
const LATEST: Tick = 1 << 30;

impl World {
    /// Completes a state that was read from a file. `None` if these rules could never have led to it.
    pub fn restored(mut self, rules: u8, seed: Seed) -> Option<Self> {
        let tuning: &Tuning = Self::rules(rules)?;
        let is_possible = self.tick < LATEST
            && self.figures.iter().all(|figure| figure.status.hearts <= MAX_HEARTS)
            && self.animals.all.len() <= tuning.animals
            && self.items.all.len() <= tuning.most_items
            && self.shots.all.len() <= 4 * SEATS
            && self.stamps.all.len() <= SEATS * tuning.stamps_each;
        (self.tuning, self.map) = (tuning, Map::new(tuning, seed));
        is_possible.then_some(self)
    }
}
