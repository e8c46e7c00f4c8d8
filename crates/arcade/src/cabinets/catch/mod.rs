//! Catch's modes. They share one scene, so that the page draws every sky in the same way.

mod classic;
mod pointer;
mod reticle;
mod scene;

pub use classic::{Hint, Lesson};
use replay::Replay;
pub use reticle::{ReticleInput, ReticleView};
pub use scene::{CatchScene, Trajectory};
use serde::Serialize;
use ts_rs::TS;

use self::classic::ClassicCabinet;
use super::{Cabinet, Playable, Setup};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "mode", rename_all = "camelCase")]
#[non_exhaustive]
pub enum ModeHud {}

pub(super) fn start(setup: Setup) -> Box<dyn Playable> {
    Box::new(ClassicCabinet::new(setup))
}

pub(super) fn play_back(replay: &Replay) -> Option<Box<dyn Cabinet>> {
    Some(Box::new(ClassicCabinet::playback(replay)?))
}
