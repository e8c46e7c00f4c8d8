//! Straight lines on the field.

use games::catch::Point;

pub fn distance(from: Point, to: Point) -> f64 {
    (from.distance_squared(to) as f64).sqrt()
}

/// So far from one point in the direction of another. A length below zero leads away from it.
pub fn toward(from: Point, to: Point, length: f64) -> Point {
    let share = length / distance(from, to).max(1.0);
    shifted(from, f64::from(to.x - from.x) * share, f64::from(to.y - from.y) * share)
}

pub fn shifted(point: Point, across: f64, down: f64) -> Point {
    Point { x: point.x + across as i32, y: point.y + down as i32 }
}

/// To the nearest point between its two ends.
pub fn distance_to_line(point: Point, from: Point, to: Point) -> f64 {
    let length = distance(from, to).max(1.0);
    let along = f64::from((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) / length;
    distance(point, toward(from, to, along.clamp(0.0, length)))
}
