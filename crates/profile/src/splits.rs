//! The best run on each of a few seeds, second by second, so that play can show how far ahead of it the player is.

use games::{MAX_SCORE, RunId, Seed};
use serde::{Deserialize, Serialize};

use crate::merge::Merge;
use crate::time::Moment;

const MOST_SEEDS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct BestSplits(Vec<Splits>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Splits {
    seed: Seed,
    rules: u8,
    is_slow: bool,
    /// When there are too many, the one for which this is earliest goes.
    wanted_until: Moment,
    /// At each whole second. The last is the final score.
    scores: Vec<u64>,
}

impl Splits {
    fn key(&self) -> (Seed, u8, bool) {
        (self.seed, self.rules, self.is_slow)
    }
}

impl BestSplits {
    pub fn get(&self, run: RunId, is_slow: bool) -> Option<&[u64]> {
        self.0.iter().find(|splits| splits.key() == (run.seed, run.rules, is_slow)).map(|splits| &splits.scores[..])
    }

    /// The seed's best so far is carried forward if it is better.
    pub fn note(&mut self, run: RunId, is_slow: bool, wanted_until: Moment, scores: Vec<u64>) {
        let mut new = Splits { seed: run.seed, rules: run.rules, is_slow, wanted_until, scores };
        if let Some(old) = self.0.iter().find(|old| old.key() == new.key()) {
            new.wanted_until = new.wanted_until.max(old.wanted_until);
            if old.scores.last() > new.scores.last() {
                new.scores = old.scores.clone();
            }
        }
        self.add(new);
    }

    /// For the splits from a file. They fill only the room that `ours` have left.
    pub fn give_way_to(&mut self, ours: &Self) {
        self.0.retain(|splits| ours.0.iter().all(|own| own.key() != splits.key()));
        self.0.drain(..(self.0.len() + ours.0.len()).saturating_sub(MOST_SEEDS));
    }

    pub fn is_possible(&self) -> bool {
        self.0.iter().flat_map(|splits| &splits.scores).all(|&score| score <= MAX_SCORE)
    }

    /// The later entry wins whole. If the better won, the result would depend on whether it had been dropped first.
    fn add(&mut self, mut new: Splits) {
        if let Some(index) = self.0.iter().position(|old| old.key() == new.key()) {
            let old = self.0.remove(index);
            if (old.wanted_until, old.scores.last(), &old.scores) > (new.wanted_until, new.scores.last(), &new.scores) {
                new = old;
            }
        }
        let rank = |splits: &Splits| (splits.wanted_until, splits.key());
        self.0.insert(self.0.partition_point(|other| rank(other) < rank(&new)), new);
        self.0.drain(..self.0.len().saturating_sub(MOST_SEEDS));
    }
}

impl Merge for BestSplits {
    fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|splits| self.add(splits.clone()));
    }
}

#[cfg(test)]
mod tests {
    use games::GameId;

    use super::*;

    fn run(seed: Seed) -> RunId {
        RunId::new(GameId::Catch.original_mode(), seed)
    }

    #[test]
    fn a_seeds_best_run_outlasts_a_later_worse_one_whichever_way_two_copies_merge() {
        let mut early = BestSplits::default();
        early.note(run(1), false, 10, vec![1, 9]);
        let mut late = early.clone();
        late.note(run(1), false, 20, vec![5, 6]);
        late.note(run(1), true, 20, vec![2, 30]);
        let mut merged = early.clone();
        merged.merge(&late);
        late.merge(&early);
        assert_eq!(merged, late);
        assert_eq!([false, true].map(|is_slow| merged.get(run(1), is_slow).unwrap()), [[1, 9], [2, 30]]);
    }

    #[test]
    fn the_seeds_that_are_wanted_longest_stay() {
        let mut best = BestSplits::default();
        best.note(run(0), false, 1000, vec![1]);
        (1..=20).for_each(|seed| best.note(run(seed), false, seed, vec![1]));
        let kept = (0..=20).filter(|&seed| best.get(run(seed), false).is_some());
        assert!(kept.eq([0].into_iter().chain(10..=20)));
    }
}
