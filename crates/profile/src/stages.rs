//! What is remembered of one stage. Every figure only grows, so copies merge by keeping the greater.

use games::MAX_SCORE;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::merge::{Merge, merge_fields};
use crate::table::Table;

const MOST_STARS: u32 = 3;
/// A best is stored under its rules version times this, plus its speed in percent.
const RULES_STEP: u32 = 1000;

/// How a stage stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StageRecord {
    /// Under any rules, at any speed.
    pub stars: u8,
    /// It has that many only from a slowed run.
    pub is_slow: bool,
    /// That of the newest rules and then the highest speed that it was cleared with.
    pub best: Option<StageBest>,
    pub losses: u64,
    /// The player went on without it, and has not cleared it since.
    pub is_skipped: bool,
}

/// The best of the clears that can be compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct StageBest {
    pub score: u32,
    pub rules: u32,
    /// In percent. It is 0 for a slowed run whose speed was not stored.
    pub speed: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Stage {
    stars: u32,
    slow_stars: u32,
    bests: Table<u32, u32>,
    losses: u64,
    skipped: bool,
}

impl StageRecord {
    /// Whether it has opened the next stage.
    pub fn is_passed(self) -> bool {
        self.stars > 0 || self.is_skipped
    }
}

impl Stage {
    /// A figure that was edited beyond its limit counts as the limit.
    pub fn record(&self) -> StageRecord {
        let [stars, slow_stars] = [self.stars, self.slow_stars].map(|stars| stars.min(MOST_STARS) as u8);
        let best = self.bests.iter().filter(|&(_, &score)| score > 0).last();
        StageRecord {
            stars: stars.max(slow_stars),
            is_slow: slow_stars > stars,
            best: best.map(|(key, &score)| StageBest { score, rules: key / RULES_STEP, speed: key % RULES_STEP }),
            losses: self.losses.min(MAX_SCORE),
            is_skipped: self.skipped && stars.max(slow_stars) == 0,
        }
    }

    pub fn best(&self, rules: u32, speed: u8) -> u32 {
        self.bests.get(&key_of(rules, speed)).copied().unwrap_or(0)
    }

    pub fn note_best(&mut self, rules: u32, speed: u8, score: u32) {
        self.bests.entry(key_of(rules, speed)).merge(&score);
    }

    pub fn note_clear(&mut self, stars: u8, is_slow: bool) {
        if is_slow { &mut self.slow_stars } else { &mut self.stars }.merge(&stars.into());
    }

    pub fn note_loss(&mut self) {
        self.losses = self.losses.saturating_add(1);
    }

    pub fn note_skip(&mut self) {
        self.skipped = true;
    }
}

fn key_of(rules: u32, speed: u8) -> u32 {
    rules * RULES_STEP + u32::from(speed)
}

merge_fields!(Stage: stars, slow_stars, bests, losses, skipped);
