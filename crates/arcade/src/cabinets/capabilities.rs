//! What a cabinet can do. Every one can be shown; the rest are for those that have them.

use std::time::Duration;

use games::world::{Name, SEATS};
use games::{Fingerprint, Game, Outcome, Player, Run, Tick};
use goals::Feats;
use net::Session;
use serde::{Deserialize, Serialize};
use synth::{Music, Sound};

use super::control::Control;
use super::scene::Scene;

/// Shows a game as time passes. The replay viewer needs no more than this.
pub(crate) trait Cabinet: Send {
    fn advance(&mut self, span: Duration);
    /// What to draw, with the pictures and sounds of whatever happened since the last call.
    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene;
    fn score(&self) -> u64;
    fn music(&self) -> Music;

    fn wake(&self) -> Wake {
        Wake::NextFrame
    }

    fn resize(&mut self, _aspect: f64) {}
    /// The page has forgotten the scene, so the next one must be complete.
    fn redraw(&mut self) {}
}

/// Takes a player's controls, and records them.
pub(crate) trait Playable: Cabinet {
    /// `lag` is how long ago it happened.
    fn control(&mut self, control: Control, lag: Duration);
    /// Play is interrupted, so nothing is held down any more.
    fn release_controls(&mut self) {}
    fn progress(&self) -> Progress;
    fn fingerprint(&self) -> Fingerprint;
    /// The run so far.
    fn replay_data(&self) -> ReplayData;
    /// What the run so far adds to the player's lifetime counts.
    fn counts(&self) -> RunCounts;
    /// What the run so far has done that a mission can ask for.
    fn feats(&mut self) -> Feats;

    /// The points in its replay that somebody else earned, who had the player's figure.
    fn borrowed(&self) -> u64 {
        0
    }

    /// The score at each whole second, in a mode that shows the pace.
    fn splits(&self) -> &[u64] {
        &[]
    }

    /// Takes a lost run up again, in a mode that has a continue.
    fn continue_run(&mut self) {}

    /// A bit for each of the mode's small games that the run has, so that the next can have others.
    fn played(&self) -> u16 {
        0
    }

    fn as_shared(&mut self) -> Option<&mut dyn Shared> {
        None
    }

    fn as_endless(&mut self) -> Option<&mut dyn Endless> {
        None
    }

    fn as_networked(&mut self) -> Option<&mut dyn Networked> {
        None
    }
}

/// Several people play it at this device. [`Playable::control`] is then never called.
pub(crate) trait Shared {
    /// `lag` is how long ago it happened.
    fn control_for(&mut self, player: Player, control: Control, lag: Duration);
    fn score_of(&self, player: Player) -> u64;
    /// Once it is over. Several have after a draw, and nobody if a bot won.
    fn has_won(&self, player: Player) -> bool;
    /// The others go on without a player whose gamepad has dropped, or that player is back.
    fn set_away(&mut self, _player: Player, _is_away: bool) {}
}

/// The player has one life after another, and the game ends only when they say so.
pub(crate) trait Endless {
    /// The best score of any life so far.
    fn best_life(&self) -> u64;
    fn take_ended_lives(&mut self) -> Vec<ReplayData>;
    fn finish(&mut self);
}

/// The game is on a server, and so goes on while the player is paused.
pub(crate) trait Networked {
    fn session(&mut self) -> Option<&mut Session>;
    /// Reads whatever the session has kept for it.
    fn follow(&mut self);
    /// Time passes while the player is paused, or is looking at a result.
    fn stand_by(&mut self, span: Duration);
    /// The names of those in the room, by seat. Bots are left out.
    fn people(&self) -> [Option<Name>; SEATS];
    /// `None` while the player only waits for a match.
    fn counted(&self) -> Option<Counted>;
    /// Goes on from where the player left this run.
    fn resume(&mut self, counted: &Counted);
    /// Ends a run that was to have an end of its own, and gives up the seat.
    fn abandon(&mut self) {}

    /// For the room's next match.
    fn take_session(&mut self) -> Option<Session> {
        None
    }
}

/// What a run in a room has been paid for so far, and must not be paid for again when its player comes back.
#[derive(Serialize, Deserialize)]
pub(crate) struct Counted {
    /// As [`Feats::numbers`] gives them.
    pub feats: Vec<u32>,
    /// The match has ended.
    pub has_result: bool,
    /// The match's tick at which the player came. What the figure did before it is not theirs.
    pub since: Tick,
}

/// When the page should call next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wake {
    NextFrame,
    After(Duration),
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    /// The run has yet to begin, which its first control will do.
    pub is_waiting: bool,
    pub outcome: Option<Outcome>,
    pub continues: u32,
    /// The run has got past everything that its hints explain.
    pub has_taught: bool,
    pub stage: Option<StageProgress>,
}

#[derive(Clone, Copy)]
pub(crate) struct StageProgress {
    /// Those that it has earned so far, which nothing can take away.
    pub stars: u8,
    /// How much of its goal is met.
    pub percent: u32,
}

/// The part of a replay that only the cabinet knows.
pub(crate) struct ReplayData {
    pub ticks: Tick,
    pub score: u64,
    pub fingerprint: Option<Fingerprint>,
    pub tape: Vec<u8>,
}

impl ReplayData {
    /// The run so far.
    pub fn of<G: Game>(run: &Run<G>) -> Self {
        let tape = games::tape(0, &run.recording().inputs);
        Self { ticks: run.tick(), score: run.game().score(), fingerprint: Some(run.fingerprint()), tape }
    }
}

pub(crate) type RunCounts = Vec<(&'static str, u64)>;
