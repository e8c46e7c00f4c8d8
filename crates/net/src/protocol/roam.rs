//! What a Roam room sends: a whole snapshot, and then what has changed in it.

use games::Seed;
use games::world::roam::{Delta, Event, Id, Snapshot};
use games::world::{self, Angle, SEATS, Seat, Spot};
use serde::{Deserialize, Serialize};

use super::code::Token;
use super::to_client::{Acked, ToClient};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    /// The version of Roam's rules that the room runs.
    pub rules: u8,
    pub seat: Seat,
    pub seed: Seed,
    pub token: Token,
    pub is_private: bool,
    /// The first update builds on this.
    pub snapshot: Snapshot,
}

/// Most of what changes is figures and animals that have moved a little. So each of those is sent as a step of three
/// bytes, and only what is left as a [`Delta`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Update {
    figures: [Step; SEATS],
    animals: Vec<(Id, Step)>,
    rest: world::roam::Update,
}

/// How far something has moved, and where it now faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Step(i8, i8, Angle);

impl ToClient for Welcome {
    const TAG: u8 = 3;
}

impl ToClient for Acked<Update> {
    const TAG: u8 = 7;
}

impl Step {
    /// A leap that does not fit is no step at all, and is left to the delta.
    fn between(from: Spot, to: Spot, facing: Angle) -> Self {
        let (x, y) = from.offset_to(to);
        let (x, y) = i8::try_from(x).ok().zip(i8::try_from(y).ok()).unwrap_or_default();
        Self(x, y, facing)
    }

    fn take(self, at: &mut Spot, facing: &mut Angle) {
        (at.x, at.y, *facing) = (at.x.wrapping_add(self.0.into()), at.y.wrapping_add(self.1.into()), self.2);
    }
}

impl Update {
    pub fn between(mut old: Snapshot, new: &Snapshot, events: Vec<Event>) -> Self {
        let figures = std::array::from_fn(|i| Step::between(old.bodies[i].at, new.bodies[i].at, new.bodies[i].aim));
        let animals = Vec::from_iter(old.animals.iter().filter_map(|(id, was)| {
            let (_, now) = new.animals.iter().find(|(other, _)| other == id)?;
            let is_only_moved = now != was && now.gait == was.gait;
            is_only_moved.then(|| (*id, Step::between(was.at, now.at, now.heading)))
        }));
        take_steps(&figures, &animals, &mut old);
        Self { figures, animals, rest: world::roam::Update { delta: Delta::between(&old, new), events } }
    }

    /// Brings the snapshot up to date, and returns what happened.
    pub fn apply(self, snapshot: &mut Snapshot) -> Vec<Event> {
        take_steps(&self.figures, &self.animals, snapshot);
        self.rest.delta.apply(snapshot);
        self.rest.events
    }
}

fn take_steps(figures: &[Step; SEATS], animals: &[(Id, Step)], snapshot: &mut Snapshot) {
    for (step, body) in figures.iter().zip(&mut snapshot.bodies) {
        step.take(&mut body.at, &mut body.aim);
    }
    for (id, step) in animals {
        if let Some((_, animal)) = snapshot.animals.iter_mut().find(|(other, _)| other == id) {
            step.take(&mut animal.at, &mut animal.heading);
        }
    }
}
