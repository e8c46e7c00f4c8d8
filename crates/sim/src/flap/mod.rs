//! Flap's modes, flown by solvers and by simulated people.

mod player;
mod sight;
mod skill;
mod solver;
pub mod trek;

use games::flap::Flap;
use games::{Run, Seed};
pub use player::Player;
pub use sight::{Sight, Visible};
pub use skill::{CASUAL, EXPERT, NOVICE, SKILLS, Skill};
pub use solver::{fly, solve, trace};

/// A whole run of Classic. Its events are still to be taken.
pub fn play(skill: Skill, seed: Seed) -> Run<Flap> {
    Player::new(skill, seed).play(seed)
}

/// The balance tables, in Markdown.
pub fn tables(runs: u32) -> String {
    trek::tables(runs)
}
