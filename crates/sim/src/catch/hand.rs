//! Where a person's finger goes, which is never quite where they meant.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use games::Dice;
use games::catch::{Point, TICK_MS};

use super::eye::Target;
use super::geometry::{distance, shifted, toward};
use super::sky::Sky;
use crate::people::chance::{between, error, happens};
use crate::people::{Person, Style};

/// How far off a slip lands: 60 CSS px on a phone.
const SLIP: f64 = 540.0;
/// Aim grows worse in proportion as an emoji is smaller than this.
const ORDINARY_RADIUS: f64 = 225.0;
/// What an emoji's speed adds to the error of an aim: the way that it goes in this many seconds.
const BLUR: f64 = 0.02;
/// What each second in the dark adds to it.
const DRIFT: f64 = 120.0;
/// A moving finger is this much less exact.
const HASTE: f64 = 1.3;
/// For each tap a second: a slide's speed, and the most emoji that it goes for. A phone's width is about 3,300.
const SLIDE_SPEED: f64 = 2200.0;
const SLIDE_LENGTH: f64 = 4.0;
/// How far past its last emoji a careless slide runs on, at most.
const OVERSHOOT: f64 = 600.0;

pub struct Hand {
    person: Person,
    finger: Point,
    is_down: bool,
    /// Where it is sliding to.
    heading: Option<Point>,
    /// What the stroke in progress goes for after that.
    way: VecDeque<Target>,
}

impl Hand {
    pub fn new(person: Person) -> Self {
        Self { person, finger: Point { x: 0, y: 0 }, is_down: false, heading: None, way: VecDeque::new() }
    }

    pub fn longest_slide(&self) -> usize {
        (SLIDE_LENGTH * self.person.taps_per_second).round() as usize
    }

    /// Begins a stroke, and returns where the finger lands. `None` if there is nothing to go for.
    pub fn press(&mut self, way: Vec<Target>, sky: &impl Sky, dice: &mut Dice) -> Option<Point> {
        self.way = way.into();
        self.finger = match self.person.style {
            Style::Random | Style::Scribble => anywhere(sky, dice),
            _ => self.way.pop_front().and_then(|target| self.aim(target, 0.0, 1.0, sky, dice))?,
        };
        self.is_down = true;
        Some(self.finger)
    }

    /// One tick of the stroke's slide, from and to. `None` once the finger has lifted.
    pub fn slide(&mut self, sky: &impl Sky, dice: &mut Dice) -> Option<(Point, Point)> {
        if self.is_down && self.heading.is_none() {
            self.heading = self.next_heading(sky, dice);
            self.is_down = self.heading.is_some();
        }
        let heading = self.heading?;
        let (from, step) = (self.finger, self.speed() * f64::from(TICK_MS) / 1000.0);
        self.finger = if distance(from, heading) <= step { heading } else { toward(from, heading, step) };
        self.heading = (self.finger != heading).then_some(heading);
        Some((from, self.finger))
    }

    /// The next emoji of the way that is still there, where it will be when the finger comes.
    fn next_heading(&mut self, sky: &impl Sky, dice: &mut Dice) -> Option<Point> {
        if self.person.style == Style::Scribble {
            return Some(anywhere(sky, dice));
        }
        let (target, at) =
            std::iter::from_fn(|| self.way.pop_front()).find_map(|it| Some((it, sky.place(it.id, 0.0)?)))?;
        let to = self.aim(target, 1000.0 * distance(self.finger, at) / self.speed(), HASTE, sky, dice)?;
        let overshoot = if self.person.style == Style::Careless { between(dice, 0.0..OVERSHOOT) } else { 0.0 };
        Some(toward(to, self.finger, -overshoot))
    }

    fn aim(&self, target: Target, later_ms: f64, haste: f64, sky: &impl Sky, dice: &mut Dice) -> Option<Point> {
        let Person { aim_error, timing_error_ms, slips, is_steady, .. } = self.person;
        let mut spread = aim_error;
        if !is_steady {
            let speed = 10.0 * distance(sky.place(target.id, 0.0)?, sky.place(target.id, 100.0)?);
            spread = spread * (ORDINARY_RADIUS / f64::from(target.radius)).max(1.0) + BLUR * speed;
        }
        spread = spread * haste + DRIFT * f64::from(target.unseen * TICK_MS) / 1000.0;

        let centre = sky.place(target.id, later_ms + error(dice, timing_error_ms))?;
        let aimed = shifted(centre, error(dice, spread), error(dice, spread));
        let (down, across) = between(dice, 0.0..TAU).sin_cos();
        Some(if happens(dice, slips) { shifted(aimed, SLIP * across, SLIP * down) } else { aimed })
    }

    /// In field units a second.
    fn speed(&self) -> f64 {
        SLIDE_SPEED * self.person.taps_per_second
    }
}

fn anywhere(sky: &impl Sky, dice: &mut Dice) -> Point {
    Point { x: dice.within(0..=sky.field().width), y: dice.within(0..=sky.field().height) }
}
