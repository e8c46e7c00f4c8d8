//! The one declaration that describes a mode to every layer above the rules.

use crate::dice::{Dice, Seed, Stream};
use crate::fingerprint::Fingerprint;
use crate::game::{Game, Tick};
use crate::mode_id::{GameId, ModeId};
use crate::run::{Recording, Run};
use crate::seed_code::SeedCode;

/// Days since the start of 1970.
pub type Day = u32;

/// A way to play a game. Menus, records, replays and links all follow from this.
#[derive(Debug)]
pub struct Mode {
    pub id: ModeId,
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
    pub together: Option<Together>,
    /// That of the stages which players make for it. No home lists it, so it has no record, daily or board.
    pub made: Option<&'static Mode>,
}

/// How two or more people play a mode at one device.
#[derive(Clone, Copy, Debug)]
pub struct Together {
    /// That of their match. No home lists it, so it has no record, daily or board.
    pub mode: &'static Mode,
    pub most_players: u8,
    pub takes_mouse: bool,
    /// One button is all that a player needs.
    pub takes_any_key: bool,
    /// Each player's game is drawn in their own half of the screen.
    pub splits_screen: bool,
}

/// Where a replay of the mode starts.
#[derive(Clone, Copy, Debug)]
pub enum Playback {
    /// From the seed. The function plays a tape for so many ticks, and gives `None` if it cannot be read.
    FromSeed(fn(SeedCode, Tick, &[u8]) -> Option<FinalState>),
    /// From a saved state of Roam, whose meadow has no beginning that matters.
    FromCheckpoint,
    /// From a made stage, which the tape begins with.
    FromStage,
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
    /// The least scores for bronze, silver and gold. They may be lowered freely. Raising one would take medals away,
    /// unless `goals::medals` keeps the old score for the days that were played for it.
    pub medals: [u64; 3],
}

impl Mode {
    /// A mode with these rules and no optional feature, for a declaration to build on.
    pub(crate) const fn of<G: Game>(id: ModeId, name: &'static str) -> Self {
        Self {
            id,
            game: id.game(),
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
            together: None,
            made: None,
        }
    }

    /// Under the newest rules. 0 unless it is played in stages.
    pub fn stage_count(&self) -> u32 {
        self.stages.last().copied().unwrap_or(0)
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Mode {}

/// A seed of six digits at most. Each mode has its own `series`, below 16, so that their dailies are unrelated.
pub fn daily_seed(series: u32, day: Day) -> Seed {
    Dice::new(day.wrapping_mul(16).wrapping_add(series), Stream::Seeds).below(1_000_000)
}

fn play_tape<G: Game>(code: SeedCode, ticks: Tick, tape: &[u8]) -> Option<FinalState> {
    let run = Run::<G>::replay(&Recording::from_tape(code, ticks, tape)?)?;
    Some(FinalState { score: run.game().score(), fingerprint: run.fingerprint() })
}
