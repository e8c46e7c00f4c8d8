//! World's modes. Each is played alone or in a server's room, and they are steered alike.

pub mod company;
pub mod news;
pub mod party;
pub mod roam;
pub mod steering;

use games::WorldMode;

use super::declaration::Declaration;

pub(super) fn declaration(mode: WorldMode) -> &'static Declaration {
    match mode {
        WorldMode::Roam => &roam::DECLARATION,
        WorldMode::Party | WorldMode::Match => &party::DECLARATION,
    }
}
