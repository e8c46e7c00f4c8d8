use serde::Serialize;

use super::Travel;
use crate::catch::{Emoji, Field, FlightId, Point};

/// From 1 to 3, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Size(pub u8);

/// One period of the sideways sway, in hundredths of its reach.
const WAVE: [i32; 8] = [0, 71, 100, 71, 0, -71, -100, -71];

/// An emoji on its way up. It moves at a steady pace through [`Flight::waypoint`]s, which the page animates through
/// as well, so what is drawn and what is hit cannot differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    pub id: FlightId,
    pub emoji: Emoji,
    pub size: Size,
    pub radius: i32,
    pub born: Travel,
    pub duration: Travel,
    /// What it scores before the multiplier.
    pub base: u8,
    /// How far across the field it rises, in thousandths.
    pub(super) lane: i32,
    pub(super) sway: i32,
    pub(super) phase: u8,
}

impl Flight {
    /// The number of straight legs between the bottom and the top.
    pub const LEGS: i32 = 12;
    /// It swells from half its size to full size over this much of its flight.
    pub const SWELL: Travel = Travel::from_ms(120);

    pub fn exit(&self) -> Travel {
        self.born + self.duration
    }

    pub fn is_flying(&self, at: Travel) -> bool {
        (self.born..self.exit()).contains(&at)
    }

    /// Waypoint 0 rests on the field's bottom edge and waypoint [`Self::LEGS`] touches its top.
    pub fn waypoint(&self, field: Field, index: i32) -> Point {
        let margin = self.radius * 6 / 5;
        let left = margin + self.sway;
        let sway = self.sway * WAVE[(index as usize + usize::from(self.phase)) % WAVE.len()] / 100;
        let bottom = field.height - margin;
        Point {
            x: left + (field.width - 2 * left) * self.lane / 1000 + sway,
            y: bottom - (bottom - self.radius) * index / Self::LEGS,
        }
    }

    pub fn centre(&self, field: Field, at: Travel) -> Point {
        let duration = self.duration.0;
        let progress = (at - self.born).0.clamp(0, duration) * i64::from(Self::LEGS);
        let leg = (progress / duration) as i32;
        let (from, to) = (self.waypoint(field, leg), self.waypoint(field, leg + 1));
        let between = |a: i32, b: i32| a + (i64::from(b - a) * (progress % duration) / duration) as i32;
        Point { x: between(from.x, to.x), y: between(from.y, to.y) }
    }

    pub fn drawn_radius(&self, at: Travel) -> i32 {
        let swell = Self::SWELL.0;
        (i64::from(self.radius) * (swell + (at - self.born).0.clamp(0, swell)) / (2 * swell)) as i32
    }
}
