//! What is remembered of one stage. Every figure only grows, so copies merge by keeping the greater.

use games::MAX_SCORE;
use serde::{Deserialize, Serialize};

use crate::merge::{Merge, merge_fields};

const MOST_STARS: u32 = 3;

/// How a stage stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StageRecord {
    /// At any speed.
    pub stars: u8,
    /// It has that many only from a slowed run.
    pub is_slow: bool,
    /// The best scores that it was cleared with.
    pub best: u64,
    pub slow_best: u64,
    /// Before it was first cleared.
    pub losses: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Stage {
    stars: u32,
    slow_stars: u32,
    best: u64,
    slow_best: u64,
    losses: u64,
}

impl Stage {
    /// A figure that was edited beyond its limit counts as the limit.
    pub fn record(&self) -> StageRecord {
        let [stars, slow_stars] = [self.stars, self.slow_stars].map(|stars| stars.min(MOST_STARS) as u8);
        let [best, slow_best, losses] = [self.best, self.slow_best, self.losses].map(|figure| figure.min(MAX_SCORE));
        StageRecord { stars: stars.max(slow_stars), is_slow: slow_stars > stars, best, slow_best, losses }
    }

    pub fn note_clear(&mut self, stars: u8, score: u64, is_slow: bool) {
        let (most_stars, best) =
            if is_slow { (&mut self.slow_stars, &mut self.slow_best) } else { (&mut self.stars, &mut self.best) };
        most_stars.merge(&stars.into());
        best.merge(&score);
    }

    pub fn note_loss(&mut self) {
        if self.record().stars == 0 {
            self.losses = self.losses.saturating_add(1);
        }
    }
}

merge_fields!(Stage: stars, slow_stars, best, slow_best, losses);
