mod classic;
mod trek;

use games::{FlapMode, GameId};

use crate::feats::Feat::*;
use crate::mission::Span::{OneRun, Total};
use crate::mission::{Mission, Scope, mission};

const HERE: Scope = Scope::Game(GameId::Flap);

/// Those that any of its modes can do.
#[rustfmt::skip]
pub(super) static MISSIONS: &[Mission] = &[
    mission("pipes-1",          2, HERE, Pipes,           OneRun, [2, 6],       1),
    mission("pipes-2",          4, HERE, Pipes,           Total,  [10, 40],     1),
    mission("pipes-3",         22, HERE, Pipes,           Total,  [150, 400],   2),
];

pub(super) fn missions_of(mode: FlapMode) -> &'static [Mission] {
    match mode {
        FlapMode::Classic => classic::MISSIONS,
        FlapMode::Trek => trek::MISSIONS,
        FlapMode::Race => &[],
    }
}
