//! Flap's modes. Each draws its own course, and one cabinet gives them their control and their ghost.

mod cabinet;
pub mod classic;
pub mod flight;
pub mod trek;

use games::FlapMode;

use super::declaration::Declaration;

pub(super) fn declaration(mode: FlapMode) -> &'static Declaration {
    match mode {
        FlapMode::Classic => &classic::DECLARATION,
        FlapMode::Trek => &trek::DECLARATION,
        FlapMode::Race => &trek::race::DECLARATION,
    }
}
