//! Dates, and the daily challenge that follows from one.

pub use games::Day;
use games::{GameId, Seed};
pub use profile::Moment;

pub(crate) const SECONDS_IN_A_DAY: Moment = 24 * 60 * 60;

/// That of the game's original mode. It is the same for everyone, and short enough to type.
pub fn daily_seed(game: GameId, day: Day) -> Seed {
    games::daily_seed(game as u32, day)
}
