//! Catch's modes. Each draws its own sky, and one cabinet gives them their controls.

mod cabinet;
pub mod classic;
mod gesture;
pub mod journey;
mod presenter;
pub mod reticle;
pub mod rush;
pub mod sky;

use games::CatchMode;

use super::declaration::Declaration;

pub(super) fn declaration(mode: CatchMode) -> &'static Declaration {
    match mode {
        CatchMode::Classic => &classic::DECLARATION,
        CatchMode::Rush => &rush::DECLARATION,
        CatchMode::Journey | CatchMode::Made => &journey::DECLARATION,
        CatchMode::Duel => &rush::duel::DECLARATION,
    }
}
