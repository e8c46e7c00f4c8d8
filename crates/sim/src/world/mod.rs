//! World, played by its own bots and by a simulated newcomer.

mod bots;
mod newcomer;
pub mod party;

use games::world::{ROAM, SECOND};
use games::{Game, RunId};
use net::Room;
use replay::{Conditions, Header, Replay};

pub use bots::{Census, seconds_to_find_idler};
pub use newcomer::{FirstGame, pursue, trace};

/// The tables in docs/world.md.
pub fn tables(seeds: u32) -> String {
    format!("{}\n{}", bots::table(20), newcomer::table(seeds))
}

/// Four bots, recorded as one life. No simulated player lasts ten minutes, and a tick costs the same whoever falls.
pub(crate) fn long_life(minutes: u32) -> Replay {
    let (mut room, ticks) = (Room::new(1), minutes * 60 * SECOND);
    let (start, mut inputs) = (room.world().clone(), Vec::new());
    for tick in 0..ticks {
        inputs.extend(room.tick().into_iter().map(|input| (tick, input)));
    }
    let (world, conditions) = (room.world(), Conditions { began: 0, speed: 100, daily: None });
    let header = Header::new(RunId::new(&ROAM, 1), conditions, ticks, world.score(), Some(world.digest()));
    Replay::new(header, &replay::world::offline_tape(&start, inputs.iter()))
}

/// The value that `percent` of them do not exceed.
fn percentile(values: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) * percent / 100]
}
