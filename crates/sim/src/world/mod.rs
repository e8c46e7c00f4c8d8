//! World, played by its own bots and by a simulated newcomer.

mod bots;
mod newcomer;

use arcade::cabinets::GameId;
use arcade::replay::{Label, Replay, Terms};
use games::world::SECOND;
use games::{Fingerprint, Game};
use net::Room;
use net::protocol::encode;

pub use bots::{Census, seconds_to_find_idler};
pub use newcomer::{FirstGame, trace};

/// The tables in docs/world.md.
pub fn tables(seeds: u32) -> String {
    format!("{}\n{}", bots::table(20), newcomer::table(seeds))
}

/// Four bots, recorded as one life. No simulated player lasts ten minutes, and a tick costs the same whoever falls.
pub(crate) fn long_life(minutes: u32) -> Replay {
    let (mut room, ticks) = (Room::new(1), minutes * 60 * SECOND);
    let (start, mut gap, mut inputs) = (room.world().clone(), 0_u32, Vec::new());
    for _ in 0..ticks {
        inputs.extend(room.tick().into_iter().map(|input| (std::mem::take(&mut gap), input)));
        gap += 1;
    }
    let (score, fingerprint) = (room.world().score(), Some(Fingerprint::of(room.world())));
    let terms = Terms { began: 0, speed: 100, daily: None };
    let label = Label { game: GameId::World, rules: 1, seed: 1, ticks, score, fingerprint, terms };
    Replay { label, tape: encode(&(start, inputs)) }
}

/// The value that `percent` of them do not exceed.
fn percentile(values: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) * percent / 100]
}
