use games::Tick;
use games::world::roam::{Face, Gesture, Motif};
use games::world::{Angle, Controls, Spot, TILE};
use net::roam::Client;

use super::assist::lock_on;
use super::camera::Camera;
use crate::cabinets::world::steering::{Aim, Steering, Trigger};

/// The brush leaves a stamp each time the figure has walked this far.
const STROKE: i32 = TILE * 9 / 10;

/// Turns what the player holds into each tick's controls.
#[derive(Default)]
pub struct Hands {
    steering: Steering,
    /// What was held at any time in this tick lasts to its end, so no tap is lost and a stop never steps back.
    lingering_walk: Option<Angle>,
    pub lingering_attack: bool,
    aim: Angle,
    /// The last that the player asked for.
    pub face: Option<Face>,
    is_face_sent: bool,
    /// Ticks until the rules will take another face.
    face_wait: Tick,
    pub brush: Option<Motif>,
    last_stamp: Option<Spot>,
}

impl Hands {
    pub fn steer(&mut self, steering: Steering) {
        let aim = if let Aim::At(aim) | Aim::Along(aim) = steering.aim { aim } else { [0.0; 2] };
        if steering.walk.iter().chain(&aim).all(|part| part.is_finite()) {
            self.steering = steering;
            self.lingering_walk = steering.direction().or(self.lingering_walk);
            self.lingering_attack |= steering.trigger == Trigger::Held;
        }
    }

    pub fn pull_face(&mut self, face: Face) {
        (self.face, self.is_face_sent) = (Some(face), false);
    }

    pub fn take_brush(&mut self, brush: Option<Motif>) {
        (self.brush, self.last_stamp) = (brush, None);
    }

    pub fn let_go(&mut self) {
        (self.steering, self.lingering_walk, self.lingering_attack) = (Steering::default(), None, false);
    }

    pub fn controls(&mut self, client: &Client, camera: &Camera) -> Controls {
        let (lock, pointed) = match self.steering.aim {
            Aim::Assisted => (lock_on(client, camera), None),
            Aim::At(pointer) => (None, Some(client.at().toward(camera.spot_at(pointer)))),
            Aim::Along([x, y]) => (None, Some(Angle::of(x as f32, y as f32))),
        };
        self.aim = pointed.or(lock.as_ref().map(|lock| lock.aim)).or(self.lingering_walk).unwrap_or(self.aim);
        let is_auto = self.steering.trigger == Trigger::Auto && lock.is_some_and(|lock| lock.is_in_reach);
        Controls { walk: self.lingering_walk, aim: self.aim, attack: self.lingering_attack || is_auto }
    }

    /// Returns the tick's gesture. The rules ignore a face that comes within `face_gap` of the last, so it waits here.
    pub fn end_tick(&mut self, at: Spot, face_gap: Tick) -> Option<Gesture> {
        (self.lingering_walk, self.lingering_attack) =
            (self.steering.direction(), self.steering.trigger == Trigger::Held);
        self.face_wait = self.face_wait.saturating_sub(1);
        if let Some(face) = self.face.filter(|_| !self.is_face_sent && self.face_wait == 0) {
            // Twice the gap, because a server may play a backlog of commands faster than they were given.
            (self.is_face_sent, self.face_wait) = (true, 2 * face_gap);
            return Some(Gesture::Face(face));
        }
        let motif = self.brush.filter(|_| self.last_stamp.is_none_or(|last| !last.is_within(STROKE, at)))?;
        self.last_stamp = Some(at);
        Some(Gesture::Stamp(motif))
    }
}
