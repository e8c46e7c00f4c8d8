//! The pieces that the scenes of Flap's modes are built from. Lengths are in heights of the world, from its top left.
//! Positions are for this very moment, between two ticks.

use games::flap::{Bird, HEIGHT, SECOND, State};
use serde::Serialize;
use ts_rs::TS;

/// The birds, and the world that they fly through.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FlightView {
    pub width: f64,
    pub ground: f64,
    /// How far the scenery has scrolled.
    pub distance: f64,
    pub bird: BirdView,
    /// Otherwise it is the ground that ends the flight.
    pub has_hit_pipe: bool,
    /// The bird of the run that is being raced, until it has fallen out of sight behind.
    pub ghost: Option<BirdView>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BirdView {
    pub x: f64,
    pub y: f64,
    /// Of its hit circle.
    pub radius: f64,
    /// Downward, a second.
    pub speed: f64,
    pub has_crashed: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PipeView {
    pub x: f64,
    pub width: f64,
    pub gap_top: f64,
    pub gap_bottom: f64,
}

pub(super) fn heights(units: i32) -> f64 {
    f64::from(units) / f64::from(HEIGHT)
}

impl BirdView {
    /// Drawn `ahead` of the way toward the coming tick rather than from the last one, so that a flap shows in the very
    /// next frame.
    pub(super) fn new((x, radius): (i32, i32), [bird, next]: [Bird; 2], ahead: f64, state: State) -> Self {
        Self {
            x: heights(x),
            y: heights(bird.y) + ahead * heights(next.y - bird.y),
            radius: heights(radius),
            speed: heights(bird.speed) * f64::from(SECOND),
            has_crashed: state != State::Flying,
        }
    }

    /// A ghost that has crashed is carried away by the scenery, until it is out of sight.
    pub(super) fn left_behind(self, distance: f64) -> Option<Self> {
        Some(Self { x: self.x - distance.max(0.0), ..self }).filter(|bird| bird.x > -2.0)
    }
}
