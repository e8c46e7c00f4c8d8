use serde::{Deserialize, Serialize};

use super::Point;

/// Far outside any field. A slide that names a point beyond this is cut to it, so that no sum can overflow.
const FURTHEST: i32 = 1 << 14;

/// One straight piece of a finger's way. It takes every emoji that it passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slide {
    pub from: Point,
    pub to: Point,
    /// As in a [`Press`](super::Press).
    pub lag_ms: u8,
}

impl Slide {
    /// The square of how near it comes to a place on the field.
    pub(super) fn distance_squared(self, point: Point) -> u64 {
        let within = |part: i32| part.clamp(-FURTHEST, FURTHEST);
        let [from, to] = [self.from, self.to].map(|at| Point { x: within(at.x), y: within(at.y) });
        let (along_x, along_y) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
        let length = (along_x * along_x + along_y * along_y).max(1);
        let share = (i64::from(point.x - from.x) * along_x + i64::from(point.y - from.y) * along_y).clamp(0, length);
        let [x, y] = [(from.x, along_x), (from.y, along_y)].map(|(from, along)| from + (along * share / length) as i32);
        point.distance_squared(Point { x, y })
    }
}
