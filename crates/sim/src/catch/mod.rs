//! Catch's modes, played by simulated people. They share one [`Player`], and each says what can be seen of its sky.

pub mod classic;
mod eye;
mod geometry;
mod hand;
pub mod journey;
mod player;
pub mod rush;
mod sky;

use games::CatchMode;
pub use player::Player;

use crate::people::Person;
use crate::visit::{Played, Visit};

/// The balance tables of Classic and Rush, in Markdown.
pub fn tables(runs: u32) -> String {
    [classic::table(runs), rush::table(runs)].join("\n")
}

pub(crate) fn visit(mode: CatchMode, person: Person, visit: Visit) -> Played {
    match mode {
        CatchMode::Classic => classic::visit(person, visit),
        CatchMode::Rush | CatchMode::Duel => rush::visit(person, visit),
        CatchMode::Journey => journey::visit(person, visit),
        CatchMode::Made => journey::visit_workshop(person, visit),
    }
}
