//! What a player keeps between visits. docs/saves.md describes the stored form.

mod choices;
mod format;
mod record;
mod settings;
mod splits;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub use format::{ProfileError, VERSION, whole_numbers};
use games::{Day, GameId, Mode};
pub use record::{Counts, Device, Entry, Record};
use serde::{Deserialize, Serialize};
pub use settings::{Comfort, Language, Look, Settings};

/// Seconds since the start of 1970, in UTC.
pub type Moment = u32;

/// Keys that this version has no use for. They are written back as they were read.
type Unknown = serde_json::Map<String, serde_json::Value>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// By [`Mode::key`]. An older build merges the record of a mode that it lacks like any other.
    games: BTreeMap<String, Record>,
    /// The name of the mode that was last chosen, by the name of its game.
    #[serde(skip_serializing_if = "Unknown::is_empty")]
    modes: Unknown,
    pub settings: Settings,
    /// Set when there is first something to count.
    #[serde(skip_serializing_if = "Option::is_none")]
    device: Option<Device>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Profile {
    /// That of the game's original mode.
    pub fn record(&self, game: GameId) -> &Record {
        self.record_of(game.original_mode())
    }

    pub fn record_mut(&mut self, game: GameId) -> &mut Record {
        self.record_of_mut(game.original_mode())
    }

    pub fn record_of(&self, mode: &Mode) -> &Record {
        static UNPLAYED: LazyLock<Record> = LazyLock::new(Record::default);
        self.games.get(&mode.key()).unwrap_or(&UNPLAYED)
    }

    pub fn record_of_mut(&mut self, mode: &Mode) -> &mut Record {
        self.games.entry(mode.key()).or_default()
    }

    /// Over all of the game's modes, and all devices.
    pub fn lifetime(&self, game: GameId) -> Counts {
        let mut totals = Counts::new();
        for mode in game.modes() {
            record::combine(&mut totals, &self.record_of(mode).lifetime(), u64::saturating_add);
        }
        totals
    }

    /// The original mode until another has been chosen, and if this build lacks that one.
    pub fn chosen_mode(&self, game: GameId) -> &'static Mode {
        self.modes.get(game.name()).and_then(|name| game.mode(name.as_str()?)).unwrap_or(game.original_mode())
    }

    pub fn choose_mode(&mut self, mode: &Mode) {
        self.modes.insert(mode.game.name().into(), mode.name.into());
    }

    /// Gives the profile this device number, unless it has one. Do so before adding to its counts or merging another's.
    pub fn claim(&mut self, device: Device) {
        self.device.get_or_insert(device);
    }

    /// Keeps the better of each record, and this profile's settings. Doing it again changes nothing.
    pub fn absorb(&mut self, other: &Self) {
        // Two copies on one storage, or a fresh browser and its cloud save, then count as one device.
        self.device = self.device.or(other.device);
        for (game, record) in &other.games {
            self.games.entry(game.clone()).or_default().absorb(record, [self.device, other.device]);
        }
        keep_missing(&mut self.modes, &other.modes);
        keep_missing(&mut self.unknown, &other.unknown);
    }

    /// Days in a row on which any daily challenge was played. It stands until a whole day has been missed.
    pub fn streak(&self, today: Day) -> u32 {
        let was_played = |day: &Day| self.games.values().any(|record| record.daily_best(*day).is_some());
        (0..today).rev().take_while(was_played).count() as u32 + u32::from(was_played(&today))
    }

    /// Any JSON with a `version` decodes. This tells a profile from some other program's file.
    pub fn is_recognisable(&self) -> bool {
        self.unknown.is_empty() || !self.games.is_empty()
    }

    /// Counts every run in progress as finished.
    pub fn settle(&mut self) {
        self.games.values_mut().for_each(Record::settle);
    }
}

fn keep_missing(ours: &mut Unknown, theirs: &Unknown) {
    for (key, value) in theirs {
        ours.entry(key).or_insert_with(|| value.clone());
    }
}
