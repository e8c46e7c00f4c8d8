//! What a player's hand can reach in Rush's sky.

use std::time::Duration;

use games::catch::rush::{Role, Rush, Slide};
use games::catch::{Point, Press};

/// The centre and the radius of each emoji that the reticle may ride, so far into the tick in progress.
pub(super) fn mounts(game: &Rush, since_tick: Duration) -> impl Iterator<Item = (Point, i32)> {
    let now = game.now() + since_tick.as_millis() as i32;
    let wanted = game.flying().filter(|flight| flight.role != Role::Spike);
    wanted.map(move |flight| (flight.centre(game.field, now), flight.radius))
}

/// A slide through empty sky changes nothing, so leaving it out keeps the replay small.
pub(super) fn slide(game: &Rush, from: Point, Press { at: to, lag_ms }: Press) -> Option<Slide> {
    Some(Slide { from, to, lag_ms }).filter(|&slide| game.would_take(slide))
}
