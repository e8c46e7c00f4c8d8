use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Tick;

pub const SECOND: Tick = 30;

/// Lengths are in 256ths of a tile. A figure is a little under a tile wide.
pub const TILE: i32 = 256;

/// A length given in tenths of a tile.
pub const fn tenths(count: i32) -> i32 {
    count * TILE / 10
}

/// A direction, in 256ths of a turn clockwise from the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Angle(pub u8);

impl Angle {
    pub const QUARTER: i32 = 64;
    pub const HALF: i32 = 128;

    pub fn of(x: f32, y: f32) -> Self {
        Self::default().turned(libm::roundf(libm::atan2f(y, x) * 256.0 / TAU) as i32)
    }

    pub fn turned(self, by: i32) -> Self {
        Self(self.0.wrapping_add(by as u8))
    }

    /// The shorter turn that leads to `other`. Clockwise is positive.
    pub fn turn_to(self, other: Self) -> i32 {
        (other.0.wrapping_sub(self.0) as i8).into()
    }
}

/// A place on the ground, from the map's top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Spot {
    pub x: i16,
    pub y: i16,
}

impl Spot {
    pub fn new(x: i32, y: i32) -> Self {
        let fit = |value: i32| value.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        Self { x: fit(x), y: fit(y) }
    }

    pub fn shifted(self, x: i32, y: i32) -> Self {
        Self::new(i32::from(self.x) + x, i32::from(self.y) + y)
    }

    /// Both parts of the step are rounded toward zero, so no direction is faster than a straight one.
    pub fn moved(self, direction: Angle, length: i32) -> Self {
        let (sin, cos) = libm::sincosf(f32::from(direction.0) * TAU / 256.0);
        self.shifted((cos * length as f32) as i32, (sin * length as f32) as i32)
    }

    pub fn offset_to(self, other: Self) -> (i32, i32) {
        (i32::from(other.x) - i32::from(self.x), i32::from(other.y) - i32::from(self.y))
    }

    pub fn toward(self, other: Self) -> Angle {
        let (x, y) = self.offset_to(other);
        Angle::of(x as f32, y as f32)
    }

    pub fn distance_squared(self, other: Self) -> i64 {
        let (x, y) = self.offset_to(other);
        i64::from(x).pow(2) + i64::from(y).pow(2)
    }

    pub fn distance(self, other: Self) -> i32 {
        self.distance_squared(other).isqrt() as i32
    }

    pub fn is_within(self, radius: i32, of: Self) -> bool {
        self.distance_squared(of) <= i64::from(radius).pow(2)
    }

    /// Whether the straight way from `from` to `to` comes within `radius` of here.
    pub fn is_beside(self, radius: i32, from: Self, to: Self) -> bool {
        let ((x, y), (along_x, along_y)) = (from.offset_to(self), from.offset_to(to));
        if x.abs() > along_x.abs() + radius || y.abs() > along_y.abs() + radius {
            return false;
        }
        let length = from.distance_squared(to).max(1);
        let share = (i64::from(x) * i64::from(along_x) + i64::from(y) * i64::from(along_y)).clamp(0, length);
        let part = |whole: i32| (i64::from(whole) * share / length) as i32;
        self.is_within(radius, from.shifted(part(along_x), part(along_y)))
    }
}
