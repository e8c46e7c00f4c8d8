//! What a finger does. A stroke is a press, and any slides that follow it before the next.

use super::{Event, Flight, Millis, Role, Rush};
use crate::catch::{Point, Press, Slide};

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

    fn passed_by(&self, slide: Slide) -> impl Iterator<Item = (Flight, Point)> {
        let seen = self.seen(slide.lag_ms);
        self.visible(seen)
            .filter(move |(flight, centre)| self.is_touched(flight, seen, slide.distance_squared(*centre)))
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
