use games::Tick;
use games::world::roam::Snapshot;
use games::world::{Angle, Seat, Spot, TILE};
use net::roam::Client;

use super::camera::Camera;

/// The figure turns to face what it is about to reach, by this much.
const FORESIGHT: i32 = TILE;

pub struct Lock {
    pub aim: Angle,
    pub is_in_reach: bool,
}

/// Aims for a player who has no mouse: at the nearest figure on screen that can be hit, or else the nearest animal.
pub fn lock_on(client: &Client, camera: &Camera) -> Option<Lock> {
    let (here, arms) = (client.at(), client.tuning().arms(client.status().weapon));
    let (now, before) = client.playout().on_screen();
    let is_open = |&(at, _): &(Spot, Spot)| {
        at.is_within(arms.reach + FORESIGHT, here) && camera.frames(at) && !client.map().blocks_shot(here, at)
    };
    let is_foe = |&seat: &Seat| seat != client.seat() && now.statuses[seat.index()].can_be_hit(now.tick);
    let foes = Seat::ALL.into_iter().filter(is_foe).map(|seat| [now, before].map(|then| then.bodies[seat.index()].at));
    let animals = now.animals.iter().map(|&(id, animal)| {
        let earlier =
            |snapshot: &Snapshot| snapshot.animals.iter().find(|(other, _)| *other == id).map(|(_, one)| one.at);
        [animal.at, earlier(before).unwrap_or(animal.at)]
    });
    let nearest = |targets: &mut dyn Iterator<Item = [Spot; 2]>| {
        targets.map(|[at, was]| (at, was)).filter(is_open).min_by_key(|(at, _)| at.distance_squared(here))
    };
    let (at, was) = nearest(&mut { foes }).or_else(|| nearest(&mut { animals }))?;

    let flight = arms.shot_speed.map_or(0, |speed| here.distance(at) / speed);
    let ahead = lead(was, at, now.tick.saturating_sub(before.tick), flight);
    Some(Lock { aim: here.toward(ahead), is_in_reach: at.is_within(arms.reach, here) })
}

/// Half of the way to where it would be if it kept going, since targets often turn.
fn lead(was: Spot, at: Spot, ticks_between: Tick, flight: i32) -> Spot {
    let (x, y) = if was.is_within(TILE, at) { was.offset_to(at) } else { (0, 0) };
    let span = 2 * ticks_between.clamp(1, 30) as i32;
    at.shifted(x * flight / span, y * flight / span)
}
