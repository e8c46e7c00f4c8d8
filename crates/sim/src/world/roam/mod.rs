//! Roam, played by its own bots and by a simulated newcomer.

mod bots;
mod newcomer;

use games::world::{SECOND, roam};
use games::{Game, RunId};
use goals::Feat;
use net::roam::Room;
use replay::{Conditions, Header, Replay};

pub use bots::{Census, seconds_to_find_idler};
pub use newcomer::{FirstGame, pursue, trace};

use crate::visit::{Played, SHORTEST_VISIT, Visit};

/// The tables that docs/balance.md sums up.
pub fn tables(seeds: u32) -> String {
    format!("{}\n{}", bots::table(20), newcomer::table(seeds))
}

/// Four bots, recorded as one life. No simulated player lasts ten minutes, and a tick costs the same whoever falls.
pub(crate) fn long_life(minutes: u32) -> Replay {
    let (mut room, ticks) = (Room::new(1), minutes * 60 * SECOND);
    let (start, mut inputs) = (room.world().clone(), Vec::new());
    for tick in 0..ticks {
        inputs.extend(room.play_tick().into_iter().map(|input| (tick, input)));
    }
    let (world, conditions) = (room.world(), Conditions { began: 0, speed: 100, daily: None });
    let header = Header::new(RunId::new(&roam::MODE, 1), conditions, ticks, world.score(), Some(world.digest()));
    Replay::new(header, &replay::world::offline_tape(&start, inputs.iter()))
}

/// Roam has no end, so the longest visit is this many seconds.
const LONGEST_VISIT: u32 = 180;

pub(super) fn visit(visit: Visit) -> Played {
    let (feats, seconds) = pursue(visit.seed, visit.wanted, SHORTEST_VISIT..LONGEST_VISIT, visit.is_enough);
    Played { feats, seconds, score: feats.of(Feat::Score).into(), ..Played::default() }
}
