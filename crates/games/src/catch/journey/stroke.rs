//! Which emoji a finger touches. A stroke is a press, and any slides that follow it before the next.

use super::state::Stroke;
use super::{Event, Flight, Journey, Millis, Role, Stance};
use crate::catch::{Kind, Point, Press, Slide};

impl Journey {
    pub fn can_slide(&self) -> bool {
        self.tuning.can_slide
    }

    /// If not, the slide would change nothing.
    pub fn would_take(&self, slide: Slide) -> bool {
        self.can_slide() && (self.is_finger_due() || self.first_passed(slide).is_some())
    }

    pub(super) fn press(&mut self, Press { at, lag_ms }: Press, events: &mut Vec<Event>) {
        let seen = self.seen(lag_ms);
        self.stroke = Stroke::default();
        let Some(index) = self.target(at, seen) else { return self.miss(at, seen, events) };
        self.stroke.touched.push((self.flights[index].id, self.now));
        self.touch(index, at, seen, events);
    }

    /// Each touch may change what the next does, as when it makes the next ingredient due.
    pub(super) fn slide(&mut self, slide: Slide, events: &mut Vec<Event>) {
        if !self.would_take(slide) {
            return;
        }
        self.follow_finger(slide.to, events);
        let seen = self.seen(slide.lag_ms);
        while let Some(index) = self.first_passed(slide) {
            let flight = &self.flights[index];
            self.stroke.touched.push((flight.id, self.now));
            self.touch(index, flight.centre(self.field, seen), seen, events);
        }
    }

    /// The one emoji that a press takes. Doubt goes the player's way: first the nearest good one within reach, then one
    /// that is better left alone and is squarely hit, and last the boss, which is under them all.
    fn target(&self, at: Point, seen: Millis) -> Option<usize> {
        let touched = |(index, flight): (usize, &Flight)| {
            let centre = flight.centre(self.field, seen);
            let (rank, radius) = self.rank_and_radius(flight, seen)?;
            at.is_within(radius, centre).then(|| (rank, at.distance_squared(centre), index))
        };
        self.in_the_air(seen).filter_map(touched).min().map(|it| it.2)
    }

    /// A finger that has just been stung takes nothing, so that one wild slide costs one heart and gains little.
    fn first_passed(&self, slide: Slide) -> Option<usize> {
        if self.tick < self.dazed_until || self.has_boss_fallen() {
            return None;
        }
        let seen = self.seen(slide.lag_ms);
        let passed = |(index, flight): (usize, &Flight)| {
            let centre = flight.centre(self.field, seen);
            let is_within = |radius: i32| slide.distance_squared(centre) <= (radius * radius) as u64;
            let is_passed = is_within(flight.radius.max(self.tuning.reach))
                && is_within(self.rank_and_radius(flight, seen)?.1)
                && self.feels_slides(flight, seen);
            is_passed.then(|| (slide.from.distance_squared(centre), index))
        };
        self.in_the_air(seen).filter_map(passed).min().map(|it| it.1)
    }

    /// A finger that stays on one place does not go on taking what is there, or what comes out of it.
    fn feels_slides(&self, flight: &Flight, seen: Millis) -> bool {
        let (look, pause) = (self.look(flight), self.tuning.touch_pause);
        let touched = self.stroke.touched.iter().rev().find(|&&(id, _)| id == flight.id).map(|&(_, at)| at);
        match flight.role {
            _ if touched.is_some_and(|at| look.kind == Kind::Bad || self.now - at < pause) => false,
            Role::Small | Role::Part if seen - flight.appeared < pause => false,
            Role::Boss if self.stance().is_some_and(Stance::stings) => self.is_guard_noticed(seen),
            _ => look.is_worth_a_press() || look.kind == Kind::Bad,
        }
    }

    /// `None` for a spike that cannot have been noticed yet.
    fn rank_and_radius(&self, flight: &Flight, seen: Millis) -> Option<(u8, i32)> {
        match self.look(flight) {
            _ if flight.role == Role::Boss => Some((2, flight.radius)),
            look if look.is_worth_a_press() => Some((0, flight.radius.max(self.tuning.reach))),
            look if look.kind == Kind::Bad && seen - flight.appeared < self.tuning.noticed_after => None,
            _ => Some((1, self.tuning.sting)),
        }
    }

    fn in_the_air(&self, seen: Millis) -> impl Iterator<Item = (usize, &Flight)> {
        self.flights.iter().enumerate().filter(move |(_, flight)| flight.is_flying(seen))
    }

    fn miss(&mut self, at: Point, seen: Millis, events: &mut Vec<Event>) {
        let slack = self.tuning.near_miss - self.tuning.reach;
        let is_near = |(_, flight): (usize, &Flight)| {
            at.is_within(flight.radius.max(self.tuning.reach) + slack, flight.centre(self.field, seen))
        };
        let is_near = self.in_the_air(seen).any(is_near);
        self.note_miss(at, is_near, events);
        events.push(Event::Missed { at });
    }
}
