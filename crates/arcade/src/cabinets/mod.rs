//! A cabinet fits one game into the arcade: it turns controls into the game's inputs, and its state into a scene.

pub mod catch;
mod timeline;

use std::time::Duration;

use games::{Fingerprint, Outcome, Seed};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::catch::{CatchCabinet, CatchScene};
use crate::{Control, Cue};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameId {
    Catch,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "game", rename_all = "camelCase")]
pub enum Scene {
    Catch(CatchScene),
}

#[derive(Clone, Copy)]
pub(crate) struct Setup {
    pub seed: Seed,
    pub aspect: f64,
    /// Whether to lay hints over the run.
    pub teach: bool,
}

impl GameId {
    pub const ALL: [Self; 1] = [Self::Catch];

    /// Its name in URLs and in the profile.
    pub fn name(self) -> &'static str {
        match self {
            Self::Catch => "catch",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.name() == name)
    }

    pub(crate) fn start(self, setup: Setup) -> Box<dyn Cabinet> {
        match self {
            Self::Catch => Box::new(CatchCabinet::new(setup)),
        }
    }
}

pub(crate) trait Cabinet: Send {
    fn advance(&mut self, span: Duration);
    /// `lag` is how long ago it happened.
    fn control(&mut self, control: Control, lag: Duration);
    /// How long the page may sleep.
    fn until_next_event(&self) -> Duration;
    /// What to draw, with the pictures and sounds of whatever happened since the last call.
    fn present(&mut self, cues: &mut Vec<Cue>) -> Scene;

    fn score(&self) -> u64;
    fn outcome(&self) -> Option<Outcome>;
    fn fingerprint(&self) -> Fingerprint;
    /// Whether the run has got past everything that the hints explain.
    fn has_taught(&self) -> bool;

    fn resize(&mut self, _aspect: f64) {}
    /// The page has forgotten the scene, so the next one must be complete.
    fn redraw(&mut self) {}

    /// How many continues the run has used, in a game that has them.
    fn continues(&self) -> Option<u32> {
        None
    }

    fn continue_run(&mut self) {}
}
