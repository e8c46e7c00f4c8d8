//! What a player keeps between visits. docs/saves.md describes the stored form.

mod format;
mod record;
mod settings;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub use format::{ProfileError, VERSION};
pub use record::{Counts, Device, Entry, Record};
use serde::{Deserialize, Serialize};
pub use settings::{Comfort, Language, Look, Settings};

use crate::cabinets::GameId;
use crate::calendar::Day;

/// Keys that this version has no use for. They are written back as they were read.
type Unknown = serde_json::Map<String, serde_json::Value>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// By [`GameId::name`].
    games: BTreeMap<String, Record>,
    pub settings: Settings,
    /// Set when there is first something to count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) device: Option<Device>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Profile {
    pub fn record(&self, game: GameId) -> &Record {
        static UNPLAYED: LazyLock<Record> = LazyLock::new(Record::default);
        self.games.get(game.name()).unwrap_or(&UNPLAYED)
    }

    pub fn record_mut(&mut self, game: GameId) -> &mut Record {
        self.games.entry(game.name().to_owned()).or_default()
    }

    /// Keeps the better of each record, and this profile's settings. Doing it again changes nothing.
    pub fn absorb(&mut self, other: &Self) {
        // Two copies on one storage, or a fresh browser and its cloud save, then count as one device.
        self.device = self.device.or(other.device);
        for (game, record) in &other.games {
            self.games.entry(game.clone()).or_default().absorb(record, [self.device, other.device]);
        }
        keep_missing(&mut self.unknown, &other.unknown);
    }

    /// Days in a row on which either daily challenge was played. It stands until a whole day has been missed.
    pub fn streak(&self, today: Day) -> u32 {
        let was_played = |day: &Day| self.games.values().any(|record| record.daily_best(*day).is_some());
        (0..today).rev().take_while(was_played).count() as u32 + u32::from(was_played(&today))
    }

    /// Any JSON with a `version` decodes. This tells a profile from some other program's file.
    pub(crate) fn is_recognisable(&self) -> bool {
        self.unknown.is_empty() || !self.games.is_empty()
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
