//! The one declaration that describes a mode to the arcade.

use games::catch::journey::trial::Trial;
use games::world::party::Choice;
use games::{Entrant, RunId};
use replay::Replay;

use super::capabilities::{Cabinet, Playable};

/// All that a run starts from.
#[derive(Clone, Copy)]
pub(crate) struct Setup<'a> {
    pub run: RunId,
    /// In percent. The cabinet is given game time, so it needs this only for what should not slow down.
    pub speed: u8,
    pub is_daily: bool,
    pub aspect: f64,
    /// Whether to lay hints over the run.
    pub teach: bool,
    /// A run to race.
    pub ghost: Option<&'a Replay>,
    /// The score at each second of the best run on this seed. Empty if there is none.
    pub best_splits: &'a [u64],
    /// The players of a match. Empty in any other run.
    pub line_up: &'a [Entrant],
    /// What they have chosen, if it is a match of Party.
    pub choice: Choice,
    /// In a match, what [`Playable::played`] last said.
    pub last_played: u16,
    /// The stage, if it is a made one.
    pub trial: Option<&'a Trial>,
}

pub(crate) struct Declaration {
    pub start: fn(Setup) -> Box<dyn Playable>,
    pub play_back: fn(&Replay) -> Option<Box<dyn Cabinet>>,
    /// How a pasted result names the mode, in lower case: its emoji, and its name in English and in Russian. A name that
    /// is also a common word has the sign that stands before it there.
    pub names: [&'static str; 3],
}

/// Makes a mode's cabinets.
pub(super) trait Build: Playable + 'static {
    fn new(setup: Setup) -> Self;
    /// `None` if the tape cannot be read.
    fn playback(replay: &Replay) -> Option<impl Cabinet + 'static>;
}

impl Declaration {
    pub(super) const fn of<C: Build>(names: [&'static str; 3]) -> Self {
        Self { start: start::<C>, play_back: play_back::<C>, names }
    }
}

// The web build finds these two by name, and moves what only they reach into the mode's wasm part.

#[inline(never)]
fn start<C: Build>(setup: Setup) -> Box<dyn Playable> {
    Box::new(C::new(setup))
}

#[inline(never)]
fn play_back<C: Build>(replay: &Replay) -> Option<Box<dyn Cabinet>> {
    Some(Box::new(C::playback(replay)?))
}
