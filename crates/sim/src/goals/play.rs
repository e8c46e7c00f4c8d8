use games::{ModeId, RunId, Seed};
use goals::{Feat, Feats};

use crate::people::Person;
use crate::visit::{Played, Visit};
use crate::{catch, flap, world};

/// For a result, a look at the missions and the way to the next run.
pub const SECONDS_BETWEEN_RUNS: f64 = 5.0;

/// One run of any mode. [`Visit`] explains the arguments. In World, everybody plays as its newcomer does.
pub fn play(person: Person, id: RunId, luck: Seed, wanted: Feat, is_enough: impl Fn(&Feats) -> bool) -> Played {
    let visit = Visit { seed: id.seed, luck, wanted, is_enough: &is_enough };
    match id.mode.id {
        ModeId::Catch(mode) => catch::visit(mode, person, visit),
        ModeId::Flap(mode) => flap::visit(mode, person, visit),
        ModeId::World(mode) => world::visit(mode, visit),
    }
}
