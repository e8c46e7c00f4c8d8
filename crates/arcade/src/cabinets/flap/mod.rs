//! Flap's modes. They share one scene, so that the page draws every bird in the same way.

mod classic;
mod race;
mod scene;
mod trek;

use replay::Replay;
pub use scene::{BirdView, FlapScene, PipeView};
pub use trek::TrekScene;

use self::classic::FlapCabinet;
use self::trek::TrekCabinet;
use super::{Cabinet, Playable, Setup};

pub(super) fn start(setup: Setup) -> Box<dyn Playable> {
    match setup.run.mode.name {
        "trek" => Box::new(TrekCabinet::new(setup)),
        _ => Box::new(FlapCabinet::new(setup)),
    }
}

pub(super) fn play_back(replay: &Replay) -> Option<Box<dyn Cabinet>> {
    Some(match replay.header().run.mode.name {
        "trek" => Box::new(TrekCabinet::playback(replay)?),
        _ => Box::new(FlapCabinet::playback(replay)?),
    })
}
