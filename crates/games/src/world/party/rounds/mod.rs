//! The games that a round can be, each in a file of its own.

pub mod crown;
pub mod harvest;
pub mod paint;
pub mod potato;
mod toss;
