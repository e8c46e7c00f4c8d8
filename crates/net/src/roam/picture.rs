use games::Tick;
use games::world::roam::{Animal, Id, Shot, Snapshot, Tuning};
use games::world::{Angle, SEATS, Seat, Spot};

use super::playout::Playout;
use crate::point::Point;

/// The world as it is to be drawn at this moment.
pub struct Picture<'a> {
    /// For all that does not move.
    pub snapshot: &'a Snapshot,
    /// The room's tick, with a fraction.
    pub time: f64,
    /// Where each is, and where it aims.
    pub figures: [(Spot, Angle); SEATS],
    pub animals: Vec<(Id, Animal)>,
    pub shots: Vec<(Shot, Spot)>,
}

impl<'a> Picture<'a> {
    /// As a spectator sees it, with nothing predicted.
    pub fn of(playout: &'a Playout, tuning: &Tuning) -> Self {
        let (snapshot, time) = (playout.newest(), playout.present());
        let animal = |&(id, animal): &(Id, Animal)| (id, Animal { at: playout.animal(id, animal.at), ..animal });
        let shot = |&(_, shot): &(Id, Shot)| {
            let [from, to] =
                [(time as Tick).saturating_sub(1), time as Tick].map(|tick| Point::from(shot.at(tick, tuning)));
            (shot, from.along(from, to, time.fract()).rounded())
        };
        Self {
            snapshot,
            time,
            figures: Seat::ALL.map(|seat| (playout.figure(seat), snapshot.bodies[seat.index()].aim)),
            animals: snapshot.animals.iter().map(animal).collect(),
            shots: snapshot.shots.iter().map(shot).collect(),
        }
    }
}
