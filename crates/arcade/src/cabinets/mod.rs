//! A cabinet fits one mode into the arcade: it turns controls into the mode's inputs, and its state into a scene.

mod capabilities;
pub mod catch;
mod control;
pub mod flap;
mod timeline;
pub mod world;

pub(crate) use capabilities::{
    Cabinet, Continuable, Endless, Networked, Playable, Progress, ReplayData, RunCounts, StageProgress, Wake,
};
pub use control::Control;
pub use games::GameId;
use games::RunId;
use replay::Replay;
use serde::Serialize;
use ts_rs::TS;

use self::catch::CatchScene;
use self::flap::FlapScene;
use self::world::WorldScene;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "game", rename_all = "camelCase")]
pub enum Scene {
    Catch(CatchScene),
    Flap(FlapScene),
    World(Box<WorldScene>),
}

#[derive(Clone, Copy)]
pub(crate) struct Setup<'a> {
    pub run: RunId,
    /// In percent. The cabinet is given game time, so it needs this only for what should not slow down.
    pub speed: u8,
    pub aspect: f64,
    /// Whether to lay hints over the run.
    pub teach: bool,
    /// A run to race.
    pub ghost: Option<&'a Replay>,
    /// The score at each second of the best run on this seed. Empty if there is none.
    pub best_splits: &'a [u64],
}

pub(crate) fn start(setup: Setup) -> Box<dyn Playable> {
    match setup.run.mode.game {
        GameId::Catch => catch::start(setup),
        GameId::Flap => flap::start(setup),
        GameId::World => world::start(setup),
    }
}

/// `None` if the tape cannot be read.
pub(crate) fn play_back(replay: &Replay) -> Option<Box<dyn Cabinet>> {
    match replay.header().run.mode.game {
        GameId::Catch => catch::play_back(replay),
        GameId::Flap => flap::play_back(replay),
        GameId::World => world::play_back(replay),
    }
}
