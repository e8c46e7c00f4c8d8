//! What a finger does. A stroke is a press, and any slides that follow it before the next.

use serde::{Deserialize, Serialize};

use super::{Event, Flight, Millis, Role, Rush};
use crate::catch::{Point, Press};

/// Far outside any field. A slide that names a point beyond this is cut to it, so that no sum can overflow.
const FURTHEST: i32 = 1 << 14;

/// One straight piece of a finger's way. It takes every emoji that it passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slide {
    pub from: Point,
    pub to: Point,
    /// As in a [`Press`].
    pub lag_ms: u8,
}

impl Rush {
    /// A press takes one emoji: the nearest good one within reach, and only failing that a spike squarely hit.
    pub(super) fn press(&mut self, Press { at, lag_ms }: Press, events: &mut Vec<Event>) {
        let seen = self.seen(lag_ms);
        self.accuracy.empty += 1;
        self.accuracy.is_stroke_empty = true;

        let nearest =
            self.visible(seen).filter(|(flight, centre)| self.is_touched(flight, seen, at.distance_squared(*centre)));
        match nearest.min_by_key(|(flight, centre)| (flight.role == Role::Spike, at.distance_squared(*centre))) {
            Some((flight, centre)) => self.take(flight, centre, events),
            None => self.miss(at, seen, events),
        }
    }

    pub(super) fn slide(&mut self, slide: Slide, events: &mut Vec<Event>) {
        let mut passed = Vec::from_iter(self.passed_by(slide));
        passed.sort_by_key(|(_, centre)| slide.from.distance_squared(*centre));
        passed.into_iter().for_each(|(flight, centre)| self.take(flight, centre, events));
    }

    /// If not, the slide would change nothing.
    pub fn would_take(&self, slide: Slide) -> bool {
        self.passed_by(slide).next().is_some()
    }

    fn passed_by(&self, Slide { from, to, lag_ms }: Slide) -> impl Iterator<Item = (Flight, Point)> {
        let within = |part: i32| part.clamp(-FURTHEST, FURTHEST);
        let ([from, to], seen) = ([from, to].map(|at| Point { x: within(at.x), y: within(at.y) }), self.seen(lag_ms));
        self.visible(seen).filter(move |(flight, centre)| {
            self.is_touched(flight, seen, centre.distance_squared(nearest_on_line(*centre, from, to)))
        })
    }

    fn visible(&self, seen: Millis) -> impl Iterator<Item = (Flight, Point)> {
        let flying = self.flights.iter().filter(move |flight| flight.is_flying(seen));
        flying.map(move |flight| (*flight, flight.centre(self.field, seen)))
    }

    fn is_touched(&self, flight: &Flight, seen: Millis, distance_squared: u64) -> bool {
        let radius = match flight.role {
            Role::Spike if seen - flight.born < self.tuning.noticed_after => return false,
            Role::Spike => self.tuning.sting,
            Role::Fruit | Role::Gold => self.tuning.reach,
        };
        distance_squared <= (radius * radius) as u64
    }

    fn take(&mut self, Flight { id, emoji, role, .. }: Flight, at: Point, events: &mut Vec<Event>) {
        self.flights.retain(|flight| flight.id != id);
        *self.caught.entry(emoji).or_default() += 1;
        self.accuracy.empty -= u32::from(std::mem::take(&mut self.accuracy.is_stroke_empty));

        if role == Role::Spike {
            let lost = self.tuning.spike_cost.min(self.score);
            self.score -= lost;
            self.accuracy.bad += 1;
            events.push(Event::Stung { id, at, lost });
            self.combo.end(events);
        } else {
            self.combo.extend(events);
            let points = self.points_for(role) * u64::from(self.combo.multiplier());
            self.score += points;
            self.accuracy.good += 1;
            events.push(Event::Caught { id, at, points, is_gold: role == Role::Gold, combo: self.combo.length });
        }
    }

    fn miss(&mut self, at: Point, seen: Millis, events: &mut Vec<Event>) {
        let is_near = |(flight, centre): (Flight, Point)| {
            flight.role != Role::Spike && at.is_within(self.tuning.near_miss, centre)
        };
        if self.visible(seen).any(is_near) {
            self.combo.forgive();
        }
        events.push(Event::Missed { at });
    }
}

fn nearest_on_line(point: Point, from: Point, to: Point) -> Point {
    let (along_x, along_y) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    let length = (along_x * along_x + along_y * along_y).max(1);
    let share = (i64::from(point.x - from.x) * along_x + i64::from(point.y - from.y) * along_y).clamp(0, length);
    Point { x: from.x + (along_x * share / length) as i32, y: from.y + (along_y * share / length) as i32 }
}
