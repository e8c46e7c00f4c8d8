use games::RunId;
use goals::Feats;
use replay::{Conditions, Replay};

/// How a run stands. This is all that the rest of the arcade learns of one, whichever the mode.
pub(crate) struct Report {
    pub run: RunId,
    pub conditions: Conditions,
    /// The player asked for this seed, and may well play it again.
    pub is_seed_chosen: bool,
    /// It has begun, and since the last report it has scored, done a feat, paused or ended.
    pub has_news: bool,
    pub score: u64,
    /// A score that is final already, in a game of many lives.
    pub banked: u64,
    pub has_taught: bool,
    pub feats: Feats,
    /// How the player's lifetime counts have changed since the last report that had news.
    pub count_changes: Vec<(&'static str, i64)>,
    /// Those that a stage has earned so far.
    pub stars: u8,
    /// It has just been lost, for the first time.
    pub is_newly_lost: bool,
    /// The run is over, or is being left.
    pub has_ended: bool,
    /// The replays of lives that have ended since the last report.
    pub ended_lives: Vec<Replay>,
    /// It is too costly to make at every point, so it comes only when the run pauses or ends.
    pub summary: Option<Summary>,
}

pub(crate) struct Summary {
    /// `None` if the run has not begun.
    pub replay: Option<Replay>,
    /// The points in it that somebody else earned.
    pub borrowed: u64,
    /// The score can no longer fall.
    pub is_final: bool,
    /// The score at each whole second, in a mode that shows the pace.
    pub splits: Vec<u64>,
}

/// Why a report is being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    /// Time has passed, or there has been an input.
    Update,
    /// The system may end the program without another word.
    Suspending,
    /// The player leaves the run, or the page.
    Leaving,
}
