//! What a player keeps between visits. docs/saves.md describes the stored form.

mod format;
mod settings;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub use format::{ProfileError, VERSION};
use games::MAX_SCORE;
use serde::{Deserialize, Serialize};
pub use settings::{Language, Settings};

use crate::cabinets::{Counts, GameId};

/// Keys that this version has no use for. They are written back as they were read.
type Unknown = serde_json::Map<String, serde_json::Value>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// By [`GameId::name`].
    games: BTreeMap<String, Record>,
    pub settings: Settings,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub best: u64,
    /// The score of a run in progress, while it is above `best`. It is kept apart because a score can still fall.
    pub unfinished: u64,
    /// Whether the player has been through this game's hints.
    pub taught: bool,
    /// Lifetime counts, such as of each medal.
    pub counts: BTreeMap<String, u64>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Record {
    pub(crate) fn follow(&mut self, score: u64) {
        self.unfinished = if score > self.best { score } else { 0 };
    }

    pub(crate) fn settle(&mut self) {
        self.best = self.best.max(std::mem::take(&mut self.unfinished));
    }

    /// Replaces what a run had added to the counts with what it adds now.
    pub(crate) fn recount(&mut self, before: &Counts, now: &Counts) {
        for &(name, count) in before {
            self.counts.entry(name.into()).and_modify(|total| *total = total.saturating_sub(count));
        }
        for &(name, count) in now {
            let total = self.counts.entry(name.into()).or_default();
            *total = total.saturating_add(count).min(MAX_SCORE);
        }
        self.counts.retain(|_, total| *total > 0);
    }

    fn absorb(&mut self, other: &Self) {
        for (name, &theirs) in &other.counts {
            let ours = self.counts.entry(name.clone()).or_default();
            *ours = theirs.max(*ours);
        }
        self.best = self.best.max(other.best).max(other.unfinished);
        self.taught |= other.taught;
        keep_missing(&mut self.unknown, &other.unknown);
    }
}

impl Profile {
    pub fn record(&self, game: GameId) -> &Record {
        static UNPLAYED: LazyLock<Record> = LazyLock::new(Record::default);
        self.games.get(game.name()).unwrap_or(&UNPLAYED)
    }

    pub fn record_mut(&mut self, game: GameId) -> &mut Record {
        self.games.entry(game.name().to_owned()).or_default()
    }

    /// Keeps the better of each record, and this profile's settings.
    pub fn absorb(&mut self, other: &Self) {
        for (game, record) in &other.games {
            self.games.entry(game.clone()).or_default().absorb(record);
        }
        keep_missing(&mut self.unknown, &other.unknown);
    }

    /// Counts every run in progress as finished.
    pub(crate) fn settle(&mut self) {
        self.games.values_mut().for_each(Record::settle);
    }
}

fn keep_missing(ours: &mut Unknown, theirs: &Unknown) {
    for (key, value) in theirs {
        ours.entry(key).or_insert_with(|| value.clone());
    }
}
