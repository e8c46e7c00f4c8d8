//! Both ends of Party. The [`Room`] decides which inputs count and when, and a [`Client`] plays them again.

mod client;
mod controls;
mod forecast;
mod names;
mod room;
mod share;

pub use client::Client;
pub use room::Room;
pub use share::Share;
