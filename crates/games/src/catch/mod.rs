//! Catch: emoji fly across a field, and the player taps the good ones. The files here are what its modes share.

mod bonus;
pub mod classic;
mod emoji;
mod field;
pub mod journey;
mod land;
mod level;
mod press;
pub mod rush;
mod slide;
mod time;
mod v1;

pub use bonus::Bonus;
pub use emoji::{Emoji, FlightId, Hazard, Kind, Worth};
pub use field::{Aspect, Field, Point};
pub use land::Land;
pub use level::Level;
pub use press::Press;
pub use slide::Slide;
use time::SECOND;
pub use time::{TICK_MS, Tempo, Timer};

use crate::game::WithRules;
use crate::mode::Mode;
use crate::mode_id::CatchMode;

/// In the order that the home shows them.
pub(crate) const MODES: &[&Mode] = &[&classic::MODE, &rush::MODE, &journey::MODE];

pub(crate) fn with_rules<W: WithRules>(mode: CatchMode, work: W) -> W::Output {
    match mode {
        CatchMode::Classic => work.with::<classic::Catch>(),
        CatchMode::Rush => work.with::<rush::Rush>(),
        CatchMode::Journey | CatchMode::Made => work.with::<journey::Journey>(),
        CatchMode::Duel => work.with::<rush::duel::Duel>(),
    }
}
