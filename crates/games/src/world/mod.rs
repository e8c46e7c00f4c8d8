//! World: four figures, each a person's or a bot's, seen from above. The files here are what its modes share.

mod geometry;
pub mod party;
pub mod roam;
mod seat;

pub use geometry::{Angle, SECOND, Spot, TILE, tenths};
pub use seat::{Controls, Driver, Name, SEATS, Seat};

use crate::game::WithRules;
use crate::mode::Mode;
use crate::mode_id::WorldMode;

/// In the order that the home shows them.
pub(crate) const MODES: &[&Mode] = &[&roam::MODE, &party::MODE];

pub(crate) fn with_rules<W: WithRules>(mode: WorldMode, work: W) -> W::Output {
    match mode {
        WorldMode::Roam => work.with::<roam::World>(),
        WorldMode::Party | WorldMode::Match => work.with::<party::Party>(),
    }
}
