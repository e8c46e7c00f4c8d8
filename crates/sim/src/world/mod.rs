//! World's modes, played by their bots and by simulated newcomers.

pub mod party;
pub mod roam;

use games::WorldMode;

use crate::visit::{Played, Visit};

pub(crate) fn visit(mode: WorldMode, visit: Visit) -> Played {
    match mode {
        WorldMode::Roam => roam::visit(visit),
        WorldMode::Party | WorldMode::Match => party::visit(visit),
    }
}
