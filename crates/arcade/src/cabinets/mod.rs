//! A cabinet fits one game into the arcade: it turns controls into the game's inputs, and its state into a scene.

pub mod catch;
pub mod flap;
mod timeline;
pub mod world;

use std::time::Duration;

use games::catch::Catch;
use games::flap::Flap;
use games::world::World;
use games::{Fingerprint, Game, Outcome, Seed, Tick};
use net::{News, Session};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::catch::{CatchCabinet, CatchScene};
use self::flap::{FlapCabinet, FlapScene};
use self::world::{Spectator, WorldCabinet, WorldScene};
use crate::replay::Replay;
use crate::{Control, Cue};

/// Replays and daily seeds use the order, so a new game goes last.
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
pub(crate) struct Setup<'a> {
    pub seed: Seed,
    pub aspect: f64,
    /// Whether to lay hints over the run.
    pub teach: bool,
    /// A run to race.
    pub ghost: Option<&'a Replay>,
}

pub(crate) struct Facts {
    pub ticks_per_second: u32,
    pub newest_rules: u8,
    /// In seconds.
    pub longest_replay: u32,
    pub has_daily: bool,
    pub has_ghost: bool,
}

impl Facts {
    fn of<G: Game>() -> Self {
        let (ticks_per_second, newest_rules) = (G::TICKS_PER_SECOND, G::RULES.len() as u8);
        Self { ticks_per_second, newest_rules, longest_replay: 4 * 60 * 60, has_daily: true, has_ghost: false }
    }
}

/// A recording, before it is labelled.
pub(crate) struct Take {
    pub rules: u8,
    pub seed: Seed,
    pub ticks: Tick,
    pub score: u64,
    pub fingerprint: Option<Fingerprint>,
    pub tape: Vec<u8>,
}

/// When the page should call next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wake {
    NextFrame,
    After(Duration),
}

pub(crate) type RunCounts = Vec<(&'static str, u64)>;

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

    pub(crate) fn facts(self) -> Facts {
        match self {
            Self::Catch => Facts::of::<Catch>(),
            Self::Flap => Facts { has_ghost: true, ..Facts::of::<Flap>() },
            Self::World => Facts { longest_replay: 12 * 60, has_daily: false, ..Facts::of::<World>() },
        }
    }

    /// `None` if the tape cannot be read.
    pub(crate) fn playback(self, replay: &Replay) -> Option<Box<dyn Cabinet>> {
        Some(match self {
            Self::Catch => Box::new(CatchCabinet::playback(replay)?),
            Self::Flap => Box::new(FlapCabinet::playback(replay)?),
            Self::World => Box::new(Spectator::new(replay)?),
        })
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
    /// What to draw, with the pictures and sounds of whatever happened since the last call.
    fn present(&mut self, cues: &mut Vec<Cue>) -> Scene;

    fn score(&self) -> u64;
    fn outcome(&self) -> Option<Outcome>;
    fn fingerprint(&self) -> Fingerprint;

    /// `lag` is how long ago it happened.
    fn control(&mut self, _control: Control, _lag: Duration) {}

    fn wake(&self) -> Wake {
        Wake::NextFrame
    }

    /// The run so far. A cabinet that only plays back has none.
    fn take(&self) -> Option<Take> {
        None
    }

    fn take_ended_lives(&mut self) -> Vec<Take> {
        Vec::new()
    }

    fn can_lose_points(&self) -> bool {
        false
    }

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
    fn counts(&self) -> RunCounts {
        RunCounts::new()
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
