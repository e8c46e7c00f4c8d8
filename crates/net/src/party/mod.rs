//! Both ends of Party. The [`Room`] decides which inputs count and when, and a [`Client`] plays them again.

mod client;
mod controls;
mod forecast;
mod journal;
mod names;
mod places;
mod room;
mod share;
mod shown;

pub use client::Client;
pub use places::Places;
pub use room::Room;
pub use share::Share;
