//! The games, and the one declaration that describes each of their modes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Dice, Fingerprint, Game, Recording, Run, RunId, Seed, Stream, Tick, catch, flap, world};

/// Days since the start of 1970.
pub type Day = u32;

/// Version 1 replays and daily seeds use the order, so a new game goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameId {
    Catch,
    Flap,
    World,
}

impl GameId {
    pub const ALL: [Self; 3] = [Self::Catch, Self::Flap, Self::World];

    /// Its name in URLs and in the profile.
    pub fn name(self) -> &'static str {
        match self {
            Self::Catch => "catch",
            Self::Flap => "flap",
            Self::World => "world",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.name() == name)
    }

    /// In the order that its home shows them. The original mode is first.
    pub fn modes(self) -> &'static [&'static Mode] {
        match self {
            Self::Catch => catch::MODES,
            Self::Flap => flap::MODES,
            Self::World => world::MODES,
        }
    }

    pub fn original_mode(self) -> &'static Mode {
        self.modes()[0]
    }

    pub fn mode(self, name: &str) -> Option<&'static Mode> {
        self.modes().iter().copied().find(|mode| mode.name == name)
    }
}

/// A way to play a game. Menus, records, replays and links all follow from this.
#[derive(Debug)]
pub struct Mode {
    pub game: GameId,
    /// In URLs, replays and the page. No two modes of one game share it.
    pub name: &'static str,
    pub ticks_per_second: u32,
    /// Rules versions count from 1 to this.
    pub newest_rules: u8,
    /// In seconds. A longer run counts for its score, but has no replay.
    pub longest_replay: u32,
    pub playback: Playback,
    pub daily: Option<Daily>,
    /// The name of what is special about a seed, if anything is.
    pub twist: fn(Seed) -> Option<&'static str>,
    /// The best run can be raced.
    pub has_ghost: bool,
    /// A run shows how it stands against another on its seed, second by second.
    pub has_pace: bool,
    /// A lost run can be taken up again.
    pub has_continue: bool,
    /// A portal has a leaderboard for it.
    pub has_board: bool,
    /// If so, a score is not final until the run is over.
    pub can_lose_points: bool,
    /// How many stages each rules version has. Empty unless the mode is played in stages, whose numbers are its seeds.
    pub stages: &'static [u32],
}

/// Where a replay of the mode starts.
#[derive(Clone, Copy, Debug)]
pub enum Playback {
    /// From the seed. The function plays a tape for so many ticks, and gives `None` if it cannot be read.
    FromSeed(fn(RunId, Tick, &[u8]) -> Option<FinalState>),
    /// From a saved state of World, whose meadow has no beginning that matters.
    FromCheckpoint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FinalState {
    pub score: u64,
    pub fingerprint: Fingerprint,
}

/// A challenge that is the same for everyone on one day, whichever release they have.
#[derive(Debug)]
pub struct Daily {
    /// It must never change.
    pub(crate) seed: fn(Day) -> Seed,
    /// The first day of each rules version, oldest first. A new version must start after its release; until it is
    /// listed here, dailies stay on the last one that is.
    pub(crate) rules_from: &'static [Day],
}

impl Mode {
    /// A mode with these rules and no optional feature, for a declaration to build on.
    pub(crate) const fn of<G: Game<Input: DeserializeOwned>>(game: GameId, name: &'static str) -> Self {
        Self {
            game,
            name,
            ticks_per_second: G::TICKS_PER_SECOND,
            newest_rules: G::RULES.len() as u8,
            longest_replay: 4 * 60 * 60,
            playback: Playback::FromSeed(play_tape::<G>),
            daily: None,
            twist: |_| None,
            has_ghost: false,
            has_pace: false,
            has_continue: false,
            has_board: false,
            can_lose_points: false,
            stages: &[],
        }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        GameId::ALL.into_iter().flat_map(|game| game.modes().iter().copied())
    }

    pub fn is_original(&self) -> bool {
        self == self.game.original_mode()
    }

    /// Under the newest rules. 0 unless it is played in stages.
    pub fn stage_count(&self) -> u32 {
        self.stages.last().copied().unwrap_or(0)
    }

    /// What its records and replays are stored under: `catch` for the original mode, `catch-rush` for another.
    pub fn key(&self) -> String {
        if self.is_original() { self.game.name().into() } else { [self.game.name(), self.name].join("-") }
    }

    pub fn daily_run(&'static self, day: Day) -> Option<RunId> {
        let daily = self.daily.as_ref()?;
        RunId::under(self, daily.rules_from.partition_point(|&first| first <= day) as u8, (daily.seed)(day))
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.name == other.name
    }
}

impl Eq for Mode {}

/// A seed of six digits at most. Each mode has its own `series`, below 16, so that their dailies are unrelated.
pub fn daily_seed(series: u32, day: Day) -> Seed {
    Dice::new(day.wrapping_mul(16).wrapping_add(series), Stream::Seeds).below(1_000_000)
}

fn play_tape<G: Game<Input: DeserializeOwned>>(id: RunId, ticks: Tick, tape: &[u8]) -> Option<FinalState> {
    let run = Run::<G>::replay(&Recording::from_tape(id, ticks, tape)?)?;
    Some(FinalState { score: run.game().score(), fingerprint: run.fingerprint() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mode_has_a_key_of_its_own_and_the_original_ones_keep_their_games_name() {
        let keys = std::collections::BTreeSet::from_iter(Mode::all().map(Mode::key));
        assert_eq!(keys.len(), Mode::all().count());
        assert_eq!(GameId::ALL.map(|game| game.original_mode().key()), ["catch", "flap", "world"]);
    }

    #[test]
    fn new_rules_take_over_the_daily_from_their_first_day_and_not_before() {
        static REVISED: Mode = Mode {
            newest_rules: 3,
            daily: Some(Daily { seed: |day| daily_seed(0, day), rules_from: &[0, 21_000] }),
            ..Mode::of::<catch::Catch>(GameId::Catch, "classic")
        };
        assert_eq!([0, 20_999, 21_000, 30_000].map(|day| REVISED.daily_run(day).unwrap().rules), [1, 1, 2, 2]);
        assert_eq!(REVISED.daily_run(20_812).unwrap().seed, 550_360);
    }
}
