//! A cabinet fits one mode into the arcade: it turns controls into the mode's inputs, and its state into a scene.

mod capabilities;
pub mod catch;
mod control;
mod declaration;
pub mod flap;
mod scene;
mod timeline;
pub mod world;

pub(crate) use capabilities::{Cabinet, Counted, Networked, Playable, ReplayData, RunCounts, Shared, Wake};
pub use control::Control;
use declaration::Declaration;
pub(crate) use declaration::Setup;
use games::{Mode, ModeId};
use replay::Replay;
pub use scene::Scene;

pub(crate) fn start(setup: Setup) -> Box<dyn Playable> {
    (declaration(setup.run.mode).start)(setup)
}

/// `None` if the tape cannot be read.
pub(crate) fn play_back(replay: &Replay) -> Option<Box<dyn Cabinet>> {
    (declaration(replay.header().run.mode).play_back)(replay)
}

pub(crate) fn declaration(mode: &Mode) -> &'static Declaration {
    match mode.id {
        ModeId::Catch(mode) => catch::declaration(mode),
        ModeId::Flap(mode) => flap::declaration(mode),
        ModeId::World(mode) => world::declaration(mode),
    }
}
