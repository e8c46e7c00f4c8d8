use std::f32::consts::TAU;

use super::Millis;
use super::formation::Entrance;
use super::tuning::Motion;
use crate::catch::{Emoji, Field, FlightId, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Fruit,
    Gold,
    Spike,
}

/// Where and how one formation hangs in the sky. Its emoji all share this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    pub motion: &'static Motion,
    pub start: Millis,
    /// Across and down, in thousandths of the room that the field leaves around it.
    pub anchor: (i32, i32),
    /// Its extent from its centre, in field units.
    pub extent: i32,
    /// In degrees, and degrees a second.
    pub tilt: i32,
    pub spin: i32,
    pub swing: i32,
    /// Whether it comes from above and leaves downward.
    pub is_falling: bool,
}

/// One emoji of a formation. It moves at a steady pace through [`Flight::waypoint`]s, which the page animates through
/// as well, so what is drawn and what is hit cannot differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    pub id: FlightId,
    pub emoji: Emoji,
    pub role: Role,
    pub radius: i32,
    pub born: Millis,
    pub exit: Millis,
    pub(super) leads_formation: bool,
    /// From the formation's centre, before it is turned.
    pub(super) offset: (i32, i32),
    /// `None` for a spike, which swells in its place so that it never crosses a finger's path.
    pub(super) entrance: Option<Entrance>,
    pub(super) placement: Placement,
}

impl Flight {
    /// The number of straight legs that its path is cut into.
    pub const LEGS: i32 = 24;
    /// It swells from half its size to full size over this much of its flight.
    pub const SWELL: Millis = 160;

    pub fn is_flying(&self, at: Millis) -> bool {
        (self.born..self.exit).contains(&at)
    }

    /// Always wholly inside the field.
    pub fn waypoint(&self, field: Field, index: i32) -> Point {
        let time = self.born + (self.exit - self.born) * index / Self::LEGS;
        let motion = self.placement.motion;
        let share = |elapsed: Millis, of: Millis| elapsed.max(0).min(of) as f32 / of as f32;
        let (place, origin) = (self.place(field, time), self.origin(field));

        let to_come = 1.0 - share(time - self.born, motion.arriving);
        let ease_out = |to: i32, from: i32| to + ((from - to) as f32 * to_come * to_come * to_come) as i32;
        let leaving = share(time - (self.exit - motion.leaving), motion.leaving);
        let lift = (motion.lift as f32 * leaving * leaving) as i32 * if self.placement.is_falling { -1 } else { 1 };
        let inside = |value: i32, size: i32| value.max(self.radius).min(size - self.radius);
        Point {
            x: inside(ease_out(place.x, origin.x), field.width),
            y: inside(ease_out(place.y, origin.y) - lift, field.height),
        }
    }

    pub fn centre(&self, field: Field, at: Millis) -> Point {
        let duration = self.exit - self.born;
        let progress = (at - self.born).clamp(0, duration) * Self::LEGS;
        let (from, to) = (self.waypoint(field, progress / duration), self.waypoint(field, progress / duration + 1));
        let between = |a: i32, b: i32| a + (b - a) * (progress % duration) / duration;
        Point { x: between(from.x, to.x), y: between(from.y, to.y) }
    }

    /// Its place in the formation at that time.
    fn place(&self, field: Field, time: Millis) -> Point {
        let Placement { motion, start, tilt, spin, swing, .. } = self.placement;
        let age = (time - start) as f32;
        let (sin, cos) = libm::sincosf((tilt as f32 + spin as f32 * age / 1000.0) * TAU / 360.0);
        let sway = swing as f32 * libm::sincosf(age * TAU / motion.swing_period as f32).0;
        let (centre, x, y) = (self.placement.centre(field), self.offset.0 as f32, self.offset.1 as f32);
        Point { x: centre.x + (x * cos - y * sin + sway) as i32, y: centre.y + (x * sin + y * cos) as i32 }
    }

    fn origin(&self, field: Field) -> Point {
        let (place, centre) = (self.place(field, self.born), self.placement.centre(field));
        let edge = if self.placement.is_falling { 0 } else { field.height };
        match self.entrance {
            None => place,
            Some(Entrance::Rise) => Point { x: place.x, y: edge },
            Some(Entrance::Toss) => Point { x: if self.placement.anchor.0 < 500 { field.width } else { 0 }, y: edge },
            Some(Entrance::Spout) => Point { x: centre.x, y: edge },
            Some(Entrance::Bloom) => centre,
        }
    }
}

impl Placement {
    fn centre(&self, field: Field) -> Point {
        let along = |size: i32, share: i32| self.extent + (size - 2 * self.extent) * share / 1000;
        Point { x: along(field.width, self.anchor.0), y: along(field.height, self.anchor.1) }
    }
}
