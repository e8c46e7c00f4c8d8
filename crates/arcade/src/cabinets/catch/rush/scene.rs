use games::Game;
use games::catch::rush::{Event, Grade, Rush};
use games::catch::{Emoji, TICK_MS, Timer};
use serde::Serialize;
use ts_rs::TS;

use super::lessons::Advice;
use crate::cabinets::catch::sky::{Sky, Tally};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RushScene {
    pub sky: Sky,
    /// The kind that is worth the most just now.
    pub gold: Emoji,
    pub seconds_left: u32,
    pub is_finale: bool,
    pub combo: u32,
    pub multiplier: u32,
    /// How long the combo lasts without another catch.
    pub combo_timer: Gauge,
    pub frenzy: Option<Gauge>,
    /// Points ahead of the best run on this seed, at the last whole second.
    pub lead: Option<i64>,
    pub twist: Option<&'static str>,
    pub advice: Option<Advice>,
    pub events: Vec<Event>,
    /// Filled in once the run is over.
    pub result: Option<RushResult>,
}

/// In milliseconds.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Gauge {
    pub left: u32,
    pub total: u32,
    pub is_running: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RushResult {
    pub grade: Grade,
    /// With its least score.
    pub next_grade: Option<(Grade, u64)>,
    pub longest_combo: u32,
    /// In percent.
    pub accuracy: u32,
    pub caught: Vec<Tally>,
}

impl RushScene {
    pub(super) fn new(game: &Rush, sky: Sky, events: Vec<Event>, best_splits: &[u64], teach: bool) -> Self {
        let combo = &game.combo;
        let result = |_| RushResult {
            grade: game.grade(),
            next_grade: game.next_grade(),
            longest_combo: combo.longest,
            accuracy: game.accuracy.percent(),
            caught: game.caught().map(Tally::new).collect(),
        };
        Self {
            sky,
            gold: game.gold(),
            seconds_left: game.seconds_left(),
            is_finale: game.is_finale(),
            combo: combo.length,
            multiplier: combo.multiplier(),
            combo_timer: Gauge::new(combo.time_left(), game.is_combo_at_risk()),
            frenzy: combo.frenzy().map(|timer| Gauge::new(timer, true)),
            lead: lead(&game.splits, best_splits),
            twist: game.twist().map(|twist| twist.name()),
            advice: teach.then(|| Advice::for_game(game)).flatten(),
            events,
            result: game.outcome().map(result),
        }
    }
}

impl Gauge {
    fn new(Timer { left, total }: Timer, is_running: bool) -> Self {
        Self { left: left * TICK_MS, total: total * TICK_MS, is_running }
    }
}

/// A best run that was left early stays at its last score.
fn lead(splits: &[u64], best: &[u64]) -> Option<i64> {
    let last = best.last()?;
    Some(splits.last().map_or(0, |&score| score as i64 - *best.get(splits.len() - 1).unwrap_or(last) as i64))
}
