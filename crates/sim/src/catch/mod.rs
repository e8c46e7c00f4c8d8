//! Catch's modes, played by simulated people.

pub mod classic;
pub mod journey;
pub mod rush;
mod skill;

use games::CatchMode;
pub use skill::{CASUAL, EXPERT, NOVICE, RANDOM, Skill};

use crate::visit::{Played, Visit};

/// The balance table of each mode, in Markdown.
pub fn tables(runs: u32) -> String {
    [classic::table(runs), rush::table(runs), journey::table(runs.div_ceil(25))].join("\n")
}

pub(crate) fn visit(mode: CatchMode, hand: rush::Hand, visit: Visit) -> Played {
    match mode {
        CatchMode::Classic => classic::visit(hand.skill, visit),
        CatchMode::Rush => rush::visit(hand, visit),
        CatchMode::Journey => journey::visit(hand.skill, visit),
    }
}
