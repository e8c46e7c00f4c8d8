//! From the page's numbers to the rules' own.

use std::time::Duration;

use games::catch::{Aspect, Field, Point, Press};

/// `None` unless both parts are numbers.
pub(super) fn point([x, y]: [f64; 2]) -> Option<Point> {
    (x.is_finite() && y.is_finite()).then_some(Point { x: x as i32, y: y as i32 })
}

/// The rules count a press's age from the end of the tick in progress.
pub(super) fn lag_ms(lag: Duration, until_next_tick: Duration) -> u8 {
    (lag + until_next_tick).as_millis().min(Press::MAX_LAG_MS.into()) as u8
}

/// The input that gives the field this shape, unless it has it already.
pub(super) fn new_aspect(field: Field, aspect: f64) -> Option<Aspect> {
    Some(Aspect((aspect * 1000.0).round() as u16)).filter(|&aspect| Field::new(aspect) != field)
}
