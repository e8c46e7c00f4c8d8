//! Catch's modes. They share one scene, so that the page draws every sky in the same way.

mod classic;
pub(crate) mod journey;
mod pointer;
mod reticle;
mod rush;
mod scene;

pub use classic::{Hint, Lesson};
pub use journey::{JourneyHud, Sprite};
use replay::Replay;
pub use reticle::{ReticleInput, ReticleView};
pub use rush::RushHud;
pub use scene::{CatchScene, Trajectory};
use serde::Serialize;
use ts_rs::TS;

use self::classic::ClassicCabinet;
use self::journey::JourneyCabinet;
use self::rush::RushCabinet;
use super::{Cabinet, Playable, Setup};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "mode", rename_all = "camelCase")]
pub enum ModeHud {
    Rush(RushHud),
    Journey(JourneyHud),
}

pub(super) fn start(setup: Setup) -> Box<dyn Playable> {
    match setup.run.mode.name {
        "rush" => Box::new(RushCabinet::new(setup)),
        "journey" => Box::new(JourneyCabinet::new(setup)),
        _ => Box::new(ClassicCabinet::new(setup)),
    }
}

pub(super) fn play_back(replay: &Replay) -> Option<Box<dyn Cabinet>> {
    Some(match replay.header().run.mode.name {
        "rush" => Box::new(RushCabinet::playback(replay)?),
        "journey" => Box::new(JourneyCabinet::playback(replay)?),
        _ => Box::new(ClassicCabinet::playback(replay)?),
    })
}
