//! Trek's solver, and how simulated players fare in it.

mod heights;
pub mod race;
mod report;
mod sight;
mod solver;

pub use report::{Losses, Summary, play, tables};
pub use solver::{QUICKEST_FLAP, Solution};
