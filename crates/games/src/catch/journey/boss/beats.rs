//! The moves that every trick is made of.

use super::state::{Boss, Stance};
use crate::catch::FlightId;
use crate::catch::journey::flight::Spot;
use crate::catch::journey::stage::{Item, Role};
use crate::catch::journey::{Flight, Flyer, Journey, Millis};

/// It comes first, so it has the first id.
const BODY: FlightId = 0;

/// Its way runs on this long past each beat, so that it is still there when the next begins.
pub(super) const OVERLAP: Millis = 360;
const WAY_BACK: Millis = 900;

impl Journey {
    /// Starts a beat. `place` gives where the boss is at each share of it, and a little past its end.
    pub(super) fn beat(&mut self, stance: Stance, length: Millis, place: &dyn Fn(f32) -> Spot) {
        let now = self.now;
        let boss = self.boss();
        if (boss.stance.is_open(), boss.stance.stings()) != (stance.is_open(), stance.stings()) {
            (boss.stance_since, boss.hits) = (now, 0);
        }
        (boss.stance, boss.beat_ends) = (stance, now + length);
        let stretch = (length + OVERLAP) as f32 / length as f32;
        self.flights[0].set_way(now, length + OVERLAP, &|time| place(time * stretch));
    }

    /// A beat in which it eases to a place.
    pub(super) fn glide(&mut self, stance: Stance, length: Millis, to: Spot) {
        let from = self.here();
        self.beat(stance, length, &|time| from.toward(to, ease(time)));
    }

    pub(super) fn stay(&mut self, stance: Stance, length: Millis) {
        self.glide(stance, length, self.here());
    }

    /// Its next beat is due, and would begin its trick again.
    pub(in crate::catch::journey) fn is_round_over(&self) -> bool {
        let Some((boss, (_, phase))) = self.boss.as_ref().zip(self.phase()) else { return false };
        boss.beat_ends <= self.now && boss.beats.is_multiple_of(phase.trick.beats())
    }

    /// It leaves its trick and its parts behind. Returns when it will be there.
    pub(in crate::catch::journey) fn send_boss_to(&mut self, place: Spot) -> Millis {
        self.flights.truncate(1);
        self.begin_round();
        self.glide(Stance::Roaming, WAY_BACK, place);
        self.boss().beat_ends
    }

    pub(super) fn launch_parts(&mut self, parts: Vec<Flight>) {
        let first = self.next_id;
        self.launch(parts);
        let ids = first..self.next_id;
        self.boss().parts.extend(ids);
    }

    pub(super) fn begin_round(&mut self) {
        let boss = self.boss();
        (boss.parts, boss.has_healed, boss.dark_from) = (Vec::new(), false, None);
    }

    pub(in crate::catch::journey) fn here(&self) -> Spot {
        Spot::of(self.body().centre(self.field, self.now), self.field)
    }

    pub(super) fn body(&self) -> &Flight {
        debug_assert_eq!(self.flights[0].id, BODY);
        &self.flights[0]
    }

    pub(super) fn boss(&mut self) -> &mut Boss {
        self.boss.as_mut().expect("only a stage with a boss has its body or its parts")
    }
}

/// Slow at both ends, and at rest past 1.
pub(super) fn ease(time: f32) -> f32 {
    let time = time.clamp(0.0, 1.0);
    time * time * (3.0 - 2.0 * time)
}

/// Whatever is not a spike or a bonus is one of the boss's own parts.
pub(super) fn as_part(item: Item) -> Flyer {
    let item = Flyer::from(item);
    if item.role == Role::Fruit { Flyer { role: Role::Part, ..item } } else { item }
}
