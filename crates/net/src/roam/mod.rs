//! Both ends of Roam. The [`Room`] runs the world, and a [`Client`] predicts its own figure and draws the rest from
//! snapshots.

mod client;
mod one_euro;
mod picture;
mod playout;
mod predictor;
mod room;
mod shelter;

pub use client::{Client, Span};
pub use one_euro::OneEuro;
pub use picture::Picture;
pub use playout::Playout;
pub use room::Room;
