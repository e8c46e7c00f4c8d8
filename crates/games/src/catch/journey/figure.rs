//! The shapes that keep their form on a field of any shape. Lengths are in field units.

use std::f32::consts::TAU;

use super::flight::Spot;
use super::path::sine;
use super::stage::Shape;

/// From its middle to the furthest emoji of a heart, a star or a coil.
const REACH: f32 = 980.0;
/// The right half of the outline, from the notch to the tip.
const HEART: [(f32, f32); 7] =
    [(0.0, -430.0), (330.0, -790.0), (780.0, -770.0), (REACH, -340.0), (800.0, 110.0), (420.0, 480.0), (0.0, 850.0)];

impl Shape {
    /// Where the one at `index` of `count` is, when the wave is at `middle`. A ring has gone round by `spin` turns.
    pub(super) fn place(self, middle: Spot, index: i32, count: i32, spin: f32) -> Spot {
        let petals = count - i32::from(self == Self::Flower);
        let radius = (petals * 80).max(540) as f32;
        let outline = |corners: i32, corner: &dyn Fn(i32) -> Spot| {
            let along = index * corners;
            corner(along / count).toward(corner(along / count + 1), (along % count) as f32 / count as f32)
        };
        match self {
            Self::Flower if index == 0 => middle.inset(radius),
            Self::Ring | Self::Flower => middle.inset(radius).around(radius, index as f32 / petals as f32 + spin),
            Self::Arch => {
                let (share, half_width) = (index as f32 / (count - 1).max(1) as f32, (count * 160).min(1100) as f32);
                let offset = (half_width * sine(share / 2.0 - 0.25), half_width * (0.4 - 0.8 * sine(share / 2.0)));
                Spot { across: middle.inset(half_width).across, down: middle.inset(0.4 * half_width).down, offset }
            }
            Self::Heart => outline(12, &|corner| {
                let (x, y) = HEART[corner.min(12 - corner) as usize];
                Spot { offset: (if corner > 6 { -x } else { x }, y), ..middle.inset(REACH) }
            }),
            Self::Star => outline(10, &|corner| {
                let radius = if corner % 2 == 0 { REACH } else { 450.0 };
                middle.inset(REACH).around(radius, corner as f32 / 10.0 - 0.25 + spin / 2.0)
            }),
            Self::Coil => {
                // The angle goes by a root, which keeps neighbours equally far apart.
                let angle = (9.0 + 11.7 * index as f32).sqrt();
                middle.inset(REACH).around(83.0 * angle, angle / TAU + spin)
            }
            Self::Scatter | Self::Train | Self::Row | Self::Vee | Self::Zigzag | Self::Grid => middle,
        }
    }
}
