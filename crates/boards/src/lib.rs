//! The verified boards: which runs they take, how a week is scored, and what the game and the server say to each
//! other. Nothing here does I/O or reads a clock. docs/boards.md is the manual.

mod audit;
mod messages;
mod name;
mod period;
mod refusal;
mod request;
mod secret;
pub mod week;

pub use audit::{Verified, admit, verify};
use games::{GameId, Mode};
pub use messages::{Entry, Grant, Place, Removed, Standings, You};
pub use name::{AVATARS, Nickname};
pub use period::{Period, is_today_somewhere};
pub use refusal::{Refusal, Refused};
pub use request::{Page, Request};
pub use secret::Secret;

/// Removes a player's entries, with `DELETE`.
pub const OWN_ENTRIES: &str = "/boards/mine";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub mode: &'static Mode,
    pub period: Period,
}

impl Board {
    /// From the three parts of its path. Only a mode with a daily has boards.
    pub fn parse(game: &str, mode: &str, period: &str) -> Result<Self, Refusal> {
        let mode = GameId::named(game).and_then(|game| game.mode(mode)).filter(|mode| mode.daily.is_some());
        Ok(Self { mode: mode.ok_or(Refusal::NoSuchBoard)?, period: period.parse()? })
    }

    pub fn path(self) -> String {
        format!("/boards/{}/{}/{}", self.mode.game.name(), self.mode.name, self.period)
    }
}
