//! Playing against somebody: a friend's run on the same seed, an entry on a board, a robot, or the ghost of one's own best.

use games::{Mode, RunId, SeedCode};
use goals::medals::DailyMedal;
use serde::Serialize;
use ts_rs::TS;

/// A friend's run, from a link or a shared result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    pub mode: &'static Mode,
    pub code: SeedCode,
    /// The one to beat. A bare seed has none.
    pub score: Option<u64>,
}

impl Challenge {
    /// The game's other modes play the same seed, with no score to beat. A stage has no seed to choose.
    pub fn in_mode(self, mode: &'static Mode) -> Option<Self> {
        (mode.game == self.mode.game && mode.stage_count() == 0).then(|| Self {
            mode,
            score: self.score.filter(|_| mode == self.mode),
            ..self
        })
    }

    pub fn view(self, daily: Option<RunId>) -> ChallengeView {
        let is_daily = daily.is_some_and(|daily| daily.code() == self.code);
        ChallengeView { code: self.code.to_string(), score: self.score, is_daily }
    }
}

/// What ▶️ will start, in place of a fresh seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ChallengeView {
    pub code: String,
    /// The one to beat.
    pub score: Option<u64>,
    /// It is today's daily challenge, and counts as that.
    pub is_daily: bool,
}

/// Whom a run is played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Rival {
    pub who: Opponent,
    pub score: u64,
    /// It was scored at a reduced speed, which only a ghost can have been.
    pub is_slow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Opponent {
    Friend,
    /// The player's own best run.
    Ghost,
    /// On a board, with its rank.
    Entry(u64),
    Robot(DailyMedal),
}
