//! Simulated players. They see what a person would and send the same inputs.

pub mod catch;
mod trace;

pub use trace::Trace;
