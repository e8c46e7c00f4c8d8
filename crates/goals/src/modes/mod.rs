//! Each mode's missions, and how its events add up to feats. One line adds a mission; the tests then look for a
//! simulated run that does it at its highest number.

mod catch;
mod flap;
mod world;

use games::{GameId, ModeId};

use crate::feats::Feat::*;
use crate::mission::Scope::{Anywhere, Daily};
use crate::mission::Span::Total;
use crate::mission::{Mission, mission};

/// Those that belong to no game.
#[rustfmt::skip]
static MISSIONS: &[Mission] = &[
    mission("first-runs",       1, Anywhere, Runs,            Total,  [1, 6],       1),
    mission("first-daily",      3, Daily,    Dailies,         Total,  [1, 3],       2),
    mission("more-runs",        5, Anywhere, Runs,            Total,  [5, 12],      1),
    mission("more-dailies",    23, Daily,    Dailies,         Total,  [3, 6],       2),
];

/// Every mission. Of two that are equally due, the earlier is dealt first.
pub fn all() -> Vec<&'static Mission> {
    let mut lists = vec![MISSIONS];
    for game in GameId::ALL {
        lists.push(match game {
            GameId::Catch => catch::MISSIONS,
            GameId::Flap => flap::MISSIONS,
            GameId::World => &[],
        });
        lists.extend(game.modes().iter().map(|mode| missions_of(mode.id)));
        lists.extend(game.modes().iter().filter_map(|mode| Some(missions_of(mode.made?.id))));
    }
    lists.into_iter().flatten().collect()
}

fn missions_of(mode: ModeId) -> &'static [Mission] {
    match mode {
        ModeId::Catch(mode) => catch::missions_of(mode),
        ModeId::Flap(mode) => flap::missions_of(mode),
        ModeId::World(mode) => world::missions_of(mode),
    }
}

pub fn named(id: &str) -> Option<&'static Mission> {
    all().into_iter().find(|mission| mission.id == id)
}
