//! What a player keeps between visits. docs/saves.md describes the stored form, and the rules of merging.

mod calendar;
mod choices;
mod cloud;
mod counts;
mod format;
mod goals;
mod open_run;
mod record;
mod settings;
mod splits;
mod stages;
mod unknown;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use calendar::Calendar;
pub use calendar::LocalTime;
pub use cloud::CloudSave;
pub use counts::{Counts, Device, IdleWriter};
pub use format::{Fault, Import, ProfileError, VERSION, whole_numbers};
use games::{GameId, Mode};
pub use goals::MissionRecord;
pub use open_run::OpenRun;
pub use record::{Entry, Record};
use serde::{Deserialize, Serialize};
pub use settings::{Comfort, Language, Look, Settings};
pub use stages::StageRecord;
use unknown::Unknown;

const PROMPTED: &str = "prompted";

/// Seconds since the start of 1970, in UTC.
pub type Moment = u32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// By [`Mode::key`]. An older build merges the record of a mode that it lacks like any other.
    games: BTreeMap<String, Record>,
    pub settings: Settings,
    #[serde(skip_serializing_if = "Calendar::is_empty")]
    calendar: Calendar,
    /// The writer of each record's `counts`.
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

    pub fn has_record_of(&self, mode: &Mode) -> bool {
        self.games.contains_key(&mode.key())
    }

    /// Takes in all that another copy has. The order, the grouping and any repeats of merges make no difference.
    pub fn absorb(&mut self, other: &Self) {
        for (mode, record) in &other.games {
            self.games.entry(mode.clone()).or_default().absorb(record, [self.device, other.device]);
        }
        self.settings.absorb(&other.settings);
        self.calendar.absorb(&other.calendar);
        unknown::merge(&mut self.unknown, &other.unknown);
        self.forget_finished_rounds();
    }

    /// Merges a file that may be someone else's. Its bests never go to a leaderboard, and its settings are taken only
    /// if none have been chosen here. It never opts the player in to the boards, and brings its secret if there is none.
    pub fn import(&mut self, mut other: Self) {
        for (mode, record) in &mut other.games {
            record.mark_as_imported(self.games.get(mode));
        }
        let secret = other.settings.take_board_secret();
        if self.settings.is_chosen() {
            other.settings = Settings::default();
        }
        self.absorb(&other);
        if self.settings.board_secret.is_empty() {
            self.settings.board_secret = secret;
        }
    }

    /// Whether any best has come from a file.
    pub fn has_imports(&self) -> bool {
        self.games.values().any(|record| record.imported_best > 0)
    }

    /// Whether a portal has shown the player its prompt of this name.
    pub fn was_prompted(&self, name: &str) -> bool {
        self.unknown.get(PROMPTED).is_some_and(|names| names[name] == true)
    }

    pub fn note_prompt(&mut self, name: &str) {
        unknown::merge(&mut self.unknown, &Unknown::from_iter([(PROMPTED.into(), serde_json::json!({ name: true }))]));
    }

    /// The part that the first release does not merge, and overwrites with its own stale copy. Wherever that release
    /// may write a profile, this is stored beside it.
    pub fn later_keys(&self) -> Self {
        let mut later = Self { device: None, ..self.clone() };
        later.games.values_mut().for_each(Record::keep_later_keys);
        later
    }
}
