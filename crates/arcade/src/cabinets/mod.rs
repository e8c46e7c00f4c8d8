//! A cabinet fits one game into the arcade: it turns controls into the game's inputs, and its state into a scene.

pub mod catch;
pub mod flap;
mod timeline;
pub mod world;

use std::time::Duration;

use games::{Fingerprint, Outcome, Seed};
use net::{News, Session};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::catch::{CatchCabinet, CatchScene};
use self::flap::{FlapCabinet, FlapScene};
use self::world::{WorldCabinet, WorldScene};
use crate::{Control, Cue};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameId {
    Catch,
    Flap,
    World,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "game", rename_all = "camelCase")]
pub enum Scene {
    Catch(CatchScene),
    Flap(FlapScene),
    World(Box<WorldScene>),
}

#[derive(Clone, Copy)]
pub(crate) struct Setup {
    pub seed: Seed,
    pub aspect: f64,
    /// Whether to lay hints over the run.
    pub teach: bool,
}

/// When the page should call next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wake {
    NextFrame,
    After(Duration),
}

pub(crate) type Counts = Vec<(&'static str, u64)>;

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

    pub(crate) fn start(self, setup: Setup) -> Box<dyn Cabinet> {
        match self {
            Self::Catch => Box::new(CatchCabinet::new(setup)),
            Self::Flap => Box::new(FlapCabinet::new(setup)),
            Self::World => Box::new(WorldCabinet::new(setup)),
        }
    }
}

pub(crate) trait Cabinet: Send {
    fn advance(&mut self, span: Duration);
    /// `lag` is how long ago it happened.
    fn control(&mut self, control: Control, lag: Duration);
    fn wake(&self) -> Wake;
    /// What to draw, with the pictures and sounds of whatever happened since the last call.
    fn present(&mut self, cues: &mut Vec<Cue>) -> Scene;

    fn score(&self) -> u64;
    fn outcome(&self) -> Option<Outcome>;
    fn fingerprint(&self) -> Fingerprint;

    /// A score that counts as final already, in a game of many lives.
    fn banked(&self) -> u64 {
        0
    }

    /// Ends a game that has no end of its own.
    fn finish(&mut self) {}
    /// Play is interrupted, so nothing is held down any more.
    fn let_go(&mut self) {}

    /// Whether the game is on a server, and so goes on while the player is paused.
    fn is_live(&self) -> bool {
        false
    }

    /// Time passes in a live game whose player is paused.
    fn stand_by(&mut self, _span: Duration) {}
    fn take_in(&mut self, _news: News) {}

    fn session(&mut self) -> Option<&mut Session> {
        None
    }

    /// Whether the run has got past everything that its hints explain.
    fn has_taught(&self) -> bool {
        false
    }

    /// Whether the run has yet to begin, which its first control will do.
    fn is_waiting(&self) -> bool {
        false
    }

    /// What the run so far adds to the player's lifetime counts.
    fn counts(&self) -> Counts {
        Counts::new()
    }

    fn resize(&mut self, _aspect: f64) {}
    /// The page has forgotten the scene, so the next one must be complete.
    fn redraw(&mut self) {}

    /// How many continues the run has used, in a game that has them.
    fn continues(&self) -> Option<u32> {
        None
    }

    fn continue_run(&mut self) {}
}
