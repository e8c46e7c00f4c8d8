use games::world::roam::{Body, Map, Tuning};
use games::world::{Angle, Controls};

use crate::pending::Pending;
use crate::point::Point;
use crate::protocol::Number;

/// Moves the player's own figure at once, by the engine's code, and squares it with the room's word later.
pub struct Predictor {
    pub map: Map,
    pub tuning: &'static Tuning,
    pub body: Body,
    pub pending: Pending,
    is_standing: bool,
    /// What the coming tick will do, unless the player changes their mind first.
    held: Controls,
    /// How far the present is into that tick.
    fraction: f64,
    /// Where it is drawn, less where it should be.
    error: Point,
}

impl Predictor {
    pub fn new(map: Map, tuning: &'static Tuning, body: Body) -> Self {
        let (pending, held, error) = Default::default();
        Self { map, tuning, body, pending, is_standing: true, held, fraction: 0.0, error }
    }

    /// Drawn toward the coming tick rather than from the last one, so that a key shows in the very next frame.
    pub fn drawn(&self) -> Point {
        let here = Point::from(self.body.at);
        let next = if self.pending.is_stalled() { self.body } else { self.after(self.body, self.held) };
        here.along(here, next.at.into(), self.fraction).along(Point::default(), self.error, 1.0)
    }

    pub fn aim(&self) -> Angle {
        self.after(self.body, self.held).aim
    }

    pub fn pass(&mut self, ticks: f64, fraction: f64) {
        self.fraction = fraction;
        self.error = self.error.eased(ticks);
    }

    pub fn hold(&mut self, controls: Controls) {
        self.smoothly(|this| this.held = controls);
    }

    /// Plays the tick that has just fallen due.
    pub fn step(&mut self) -> Controls {
        self.fraction = 0.0;
        self.body = self.after(self.body, self.held);
        self.pending.push(self.held);
        self.held
    }

    /// Starts again from the room's `body`, which has had every command up to `ack`, and plays the rest.
    pub fn reconcile(&mut self, ack: Number, body: Body, is_standing: bool) {
        self.smoothly(|this| {
            this.pending.acknowledge(ack);
            this.is_standing = is_standing;
            this.body = this.pending.controls.iter().fold(body, |body, &controls| this.after(body, controls));
        });
    }

    fn after(&self, body: Body, controls: Controls) -> Body {
        body.after_tick(if self.is_standing { controls } else { body.limp() }, &self.map, self.tuning)
    }

    fn smoothly(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.drawn();
        self.error = Point::default();
        change(self);
        let after = self.drawn();
        if !before.is_a_leap_from(after) {
            self.error = self.error.along(after, before, 1.0);
        }
    }
}
