//! Stages from the workshop, played by simulated people.

mod challenger;
mod report;

pub use challenger::{Challenger, stars_of_friends};
pub use report::{YEAR, tables};
