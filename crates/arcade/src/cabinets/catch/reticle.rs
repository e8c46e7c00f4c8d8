//! A pointer for keys and gamepads. Left on a good emoji it rides along, so that aiming and pressing need no hurry.

use std::time::Duration;

use games::catch::{Field, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// In shorter sides of the field a second: as it sets off, and once it has gathered speed.
const SLOWEST: f64 = 0.55;
const FASTEST: f64 = 1.5;
const GATHER_SECONDS: f64 = 0.35;
/// A stalled page does not make it leap.
const LONGEST_STEP_SECONDS: f64 = 0.05;
/// It rides an emoji whose centre is within this many of that emoji's radii.
const GRIP: f64 = 1.5;

/// What the player is holding.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReticleInput {
    /// Right and down, each from -1 to 1.
    pub direction: [f64; 2],
    pub is_pressed: bool,
    /// Where it comes out, if it is not out already.
    pub from: Option<Point>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReticleView {
    pub at: Point,
    pub is_riding: bool,
}

pub(super) struct Reticle {
    /// `None` while it is put away.
    held: Option<ReticleInput>,
    /// As shares of the field's width and height, so that a resize leaves it where it was.
    at: [f64; 2],
    moving_for: f64,
    is_riding: bool,
    /// Real seconds in one of game time. A slowed game does not slow the player's hand.
    time_scale: f64,
}

impl Reticle {
    pub fn new(speed_percent: u8) -> Self {
        let time_scale = 100.0 / f64::from(speed_percent.max(1));
        Self { held: None, at: [0.5, 0.55], moving_for: 0.0, is_riding: false, time_scale }
    }

    /// Returns whether that is a press. The one that brings the reticle out is not.
    pub fn hold(&mut self, input: Option<ReticleInput>, field: Field) -> bool {
        let input = input.filter(|input| input.direction.iter().all(|part| part.is_finite()));
        let before = std::mem::replace(&mut self.held, input);
        if let (None, Some(from)) = (before, input.and_then(|input| input.from)) {
            self.move_to(from, field);
        }
        before.is_some_and(|before| !before.is_pressed) && self.is_pressed()
    }

    pub fn release(&mut self) {
        self.held = self.held.map(|_| ReticleInput::default());
    }

    pub fn is_shown(&self) -> bool {
        self.held.is_some()
    }

    pub fn is_pressed(&self) -> bool {
        self.held.is_some_and(|held| held.is_pressed)
    }

    pub fn at(&self, field: Field) -> Point {
        Point { x: (self.at[0] * f64::from(field.width)) as i32, y: (self.at[1] * f64::from(field.height)) as i32 }
    }

    /// `wanted` has the centre and the radius of each emoji that is worth catching.
    pub fn pass(&mut self, span: Duration, field: Field, wanted: impl Iterator<Item = (Point, i32)>) {
        let Some(held) = self.held else { return };
        let (size, [x, y]) =
            ([field.width, field.height].map(f64::from), held.direction.map(|part| part.clamp(-1.0, 1.0)));
        let (tilt, here) = ((x * x + y * y).sqrt(), self.at(field));
        if tilt == 0.0 {
            let gaps = wanted
                .map(|(centre, radius)| (centre, (here.distance_squared(centre) as f64).sqrt() / f64::from(radius)));
            let mount = gaps.filter(|&(_, gap)| gap < GRIP).min_by(|a, b| a.1.total_cmp(&b.1));
            if let Some((centre, _)) = mount {
                self.move_to(centre, field);
            }
            (self.moving_for, self.is_riding) = (0.0, mount.is_some());
            return;
        }

        let seconds = (span.as_secs_f64() * self.time_scale).min(LONGEST_STEP_SECONDS);
        (self.moving_for, self.is_riding) = ((self.moving_for + seconds).min(GATHER_SECONDS), false);
        let speed = SLOWEST + (FASTEST - SLOWEST) * self.moving_for / GATHER_SECONDS;
        let step = speed * size[0].min(size[1]) * seconds / tilt.max(1.0);
        self.at = [self.at[0] + x * step / size[0], self.at[1] + y * step / size[1]].map(|share| share.clamp(0.0, 1.0));
    }

    fn move_to(&mut self, Point { x, y }: Point, field: Field) {
        self.at = [(x, field.width), (y, field.height)]
            .map(|(part, size)| (f64::from(part) / f64::from(size)).clamp(0.0, 1.0));
    }

    pub fn view(&self, field: Field) -> Option<ReticleView> {
        self.is_shown().then(|| ReticleView { at: self.at(field), is_riding: self.is_riding })
    }
}
