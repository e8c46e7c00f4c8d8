//! Simulated players. They see what a person would and send the same inputs.

pub mod catch;
pub mod flap;
pub mod goals;
pub mod people;
pub mod replays;
pub mod smoothing;
mod trace;
mod visit;
pub mod world;

pub use trace::Trace;
pub use visit::Played;
