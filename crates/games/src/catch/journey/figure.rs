//! The shapes that keep their form on a field of any shape. Lengths are in field units.

use std::f32::consts::TAU;

use super::flight::Spot;
use super::path::sine;
use super::stage::Shape;

/// From its middle to the furthest emoji of a heart, a star or a coil.
const REACH: f32 = 1080.0;
/// The right half of the outline, from the notch to the tip.
const HEART: [(f32, f32); 7] =
    [(0.0, -430.0), (330.0, -790.0), (780.0, -770.0), (980.0, -340.0), (800.0, 110.0), (420.0, 480.0), (0.0, 850.0)];

/// Moves the middle of a ring in from the edges, so that a ring of this radius fits.
pub(super) type Room = fn(Spot, f32) -> Spot;

impl Shape {
    /// Where the one at `index` of `count` is, when the wave is at `middle`. A ring has gone round by `spin` turns.
    pub(super) fn place(self, middle: Spot, index: i32, count: i32, spin: f32, ring_room: Room) -> Spot {
        let petals = count - i32::from(self == Self::Flower);
        let radius = (petals * 80).max(540) as f32;
        let outline = |corners: i32, corner: &dyn Fn(i32) -> Spot| {
            let along = index * corners;
            corner(along / count).toward(corner(along / count + 1), (along % count) as f32 / count as f32)
        };
        match self {
            Self::Flower if index == 0 => ring_room(middle, radius),
            Self::Ring | Self::Flower => ring_room(middle, radius).around(radius, index as f32 / petals as f32 + spin),
            Self::Arch => {
                let (share, half_width) = (index as f32 / (count - 1).max(1) as f32, (count * 160).min(1100) as f32);
                let (right, up) = (sine(share / 2.0 - 0.25), 0.8 * sine(share / 2.0) - 0.4);
                let inward = (1.0 - 2.0 * middle.across, 0.4 - 0.8 * middle.down);
                middle.moved(half_width * (inward.0 + right), half_width * (inward.1 - up))
            }
            Self::Heart => outline(12, &|corner| {
                let (x, y) = HEART[corner.min(12 - corner) as usize];
                middle.within(REACH).moved(if corner > 6 { -x } else { x }, y)
            }),
            Self::Star => outline(10, &|corner| {
                let radius = if corner % 2 == 0 { REACH } else { 430.0 };
                middle.within(REACH).around(radius, corner as f32 / 10.0 - 0.25 + spin / 2.0)
            }),
            Self::Coil => {
                // The angle goes by a root, which keeps neighbours equally far apart.
                let angle = (1.0 + 8.6 * index as f32).sqrt();
                middle.within(REACH).around(110.0 * angle, angle / TAU + spin)
            }
            Self::Scatter | Self::Train | Self::Row | Self::Vee | Self::Zigzag | Self::Grid => middle,
        }
    }
}
