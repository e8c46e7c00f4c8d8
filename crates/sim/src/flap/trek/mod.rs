//! Trek's solver, and how simulated players fare in it.

mod heights;
mod report;
mod solver;

use games::flap::trek::Trek;
use games::{Run, Seed};
pub use report::{Losses, Summary, tables};
pub use solver::{QUICKEST_FLAP, Solution};

use super::{Player, Skill};

/// A whole run. Its events are still to be taken.
pub fn play(skill: Skill, seed: Seed) -> Run<Trek> {
    Player::new(skill, seed).play(seed)
}
