//! What is remembered of each stage, under its number. Every figure only grows, so copies merge by keeping the greater.

use games::MAX_SCORE;
use serde_json::{Value, json};

use crate::{Moment, Record, unknown};

/// `[time, number]`, beside the stages.
const LEFT_OFF: &str = "leftOff";
const MOST_STARS: u64 = 3;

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

impl Record {
    pub fn stage(&self, number: u32) -> StageRecord {
        let stored = self.stages.get(&number.to_string()).unwrap_or(&Value::Null);
        let figure = |key: &str, most: u64| stored[key].as_u64().unwrap_or(0).min(most);
        let (stars, slow_stars) = (figure("stars", MOST_STARS), figure("slowStars", MOST_STARS));
        StageRecord {
            stars: stars.max(slow_stars) as u8,
            is_slow: slow_stars > stars,
            best: figure("best", MAX_SCORE),
            slow_best: figure("slowBest", MAX_SCORE),
            losses: figure("losses", MAX_SCORE),
        }
    }

    pub fn note_clear(&mut self, number: u32, stars: u8, score: u64, is_slow: bool) {
        let [stars_key, best_key] = if is_slow { ["slowStars", "slowBest"] } else { ["stars", "best"] };
        self.note_stage(&number.to_string(), json!({ stars_key: stars, best_key: score }));
    }

    pub fn note_loss(&mut self, number: u32) {
        let StageRecord { stars, losses, .. } = self.stage(number);
        if stars == 0 {
            self.note_stage(&number.to_string(), json!({ "losses": losses + 1 }));
        }
    }

    /// The stage that the player was last at.
    pub fn left_off(&self) -> Option<u32> {
        self.stages.get(LEFT_OFF)?[1].as_u64()?.try_into().ok()
    }

    /// It comes after the one that it replaces, whatever the clock says.
    pub fn leave_off_at(&mut self, number: u32, now: Moment) {
        if self.left_off() != Some(number) {
            let last = self.stages.get(LEFT_OFF).and_then(|last| last[0].as_u64()).unwrap_or(0);
            self.note_stage(LEFT_OFF, json!([last.saturating_add(1).max(now.into()), number]));
        }
    }

    fn note_stage(&mut self, key: &str, value: Value) {
        unknown::merge(&mut self.stages, &[(key.into(), value)].into_iter().collect());
    }
}
