use std::time::Duration;

use games::Game;
use games::catch::{Field, Point, Press};

use super::reticle::Reticle;
use crate::cabinets::control::Control;
use crate::cabinets::timeline::Timeline;

/// What a finger, the mouse or the reticle has done on a field.
#[derive(Clone, Copy)]
pub(super) struct Gesture {
    /// Where it has slid from. `None` for a press.
    pub from: Option<Point>,
    pub to: Point,
}

impl Gesture {
    pub fn of(control: Control, reticle: &mut Reticle, field: Field) -> Option<Self> {
        let (from, to) = match control {
            Control::Tap { x, y } => (None, point([x, y])?),
            Control::Reticle(input) => (None, reticle.hold(input, field).then(|| reticle.at(field))?),
            Control::Slide { from, to } => (Some(point(from)?), point(to)?),
            Control::Primary | Control::Steer(_) | Control::Face(_) | Control::Brush(_) => return None,
        };
        Some(Self { from, to })
    }

    /// Moves the reticle, which slides for as long as it is pressed. `mounts` are as in [`Reticle::pass`].
    pub fn of_moving(
        reticle: &mut Reticle,
        span: Duration,
        field: Field,
        mounts: impl Iterator<Item = (Point, i32)>,
    ) -> Option<Self> {
        let from = reticle.at(field);
        reticle.pass(span, field, mounts);
        let to = reticle.at(field);
        (reticle.is_pressed() && to != from).then_some(Self { from: Some(from), to })
    }
}

/// The rules count a press's age from the end of the tick in progress.
pub(super) fn press_at(at: Point, lag: Duration, timeline: &Timeline<impl Game>) -> Press {
    Press { at, lag_ms: (lag + timeline.until(1)).as_millis().min(Press::MAX_LAG_MS.into()) as u8 }
}

/// `None` unless both of the page's numbers are finite.
fn point([x, y]: [f64; 2]) -> Option<Point> {
    (x.is_finite() && y.is_finite()).then_some(Point { x: x as i32, y: y as i32 })
}
