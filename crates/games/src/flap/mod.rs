//! Flap: keep a bird in the air through pairs of pipes. The files here are what its modes share.

mod bird;
pub mod classic;
pub mod trek;
mod units;

pub use bird::{Air, Bird, Input, State};
use units::BEHIND;
pub use units::{HEIGHT, SECOND, WIDTH};

use crate::game::WithRules;
use crate::mode::Mode;
use crate::mode_id::FlapMode;

/// In the order that the home shows them.
pub(crate) const MODES: &[&Mode] = &[&classic::MODE, &trek::MODE];

pub(crate) fn with_rules<W: WithRules>(mode: FlapMode, work: W) -> W::Output {
    match mode {
        FlapMode::Classic => work.with::<classic::Flap>(),
        FlapMode::Trek => work.with::<trek::Trek>(),
        FlapMode::Race => work.with::<trek::race::Race>(),
    }
}
