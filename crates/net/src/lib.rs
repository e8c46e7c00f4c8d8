//! Both ends of a game of World. A [`Room`] is the authority, and a [`Client`] sends it numbered commands and draws
//! from its snapshots. Nothing here does I/O or reads a clock, so the same room runs in the app and on a server.

mod client;
mod command;
pub mod party;
pub mod protocol;
mod room;
mod session;

pub use client::{Client, OneEuro, Picture, Playout, Point, Span};
pub use command::{Batch, Command, Number};
pub use room::Room;
#[deprecated(note = "renamed to `SessionEvent`")]
pub use session::SessionEvent as News;
pub use session::{Ending, Heard, Session, SessionEvent, Wire};
