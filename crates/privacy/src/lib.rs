//! What a build of the game keeps and sends. The game's screen and the server's page each gather the [`Facts`] that they
//! know, and show the [`Statement`] that follows from them.
//!
//! Whoever makes the game keep or send something new must say so in `texts`.

mod facts;
mod sentences;
mod statement;
#[cfg(test)]
mod tests;
mod texts;
mod updates;

pub use facts::{AddressLog, Boards, Counters, Facts, Publisher, Server, Shell};
pub use statement::{Section, Statement, Topic};
pub use texts::name_of;
