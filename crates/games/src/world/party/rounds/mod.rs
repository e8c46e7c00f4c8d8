//! The games that a round can be, each in a file of its own, and the things that they are played with.

mod ball;
mod blast;
pub mod chairs;
pub mod crown;
pub mod dragon;
pub mod football;
pub mod harvest;
pub mod meteors;
pub mod paint;
pub mod potato;
pub mod race;
mod toss;
