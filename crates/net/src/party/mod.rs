//! Both ends of Party. The [`Room`] decides which inputs count and when, and a [`Client`] plays them again.

mod client;
mod controls;
mod forecast;
mod room;

pub use client::Client;
pub use room::Room;
