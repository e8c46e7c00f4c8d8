use super::{Air, Bird, Course, Event, State};
use crate::Tick;

/// A bird on a course, with what protects it.
#[derive(Clone, Copy, Debug)]
pub struct Flier {
    pub x: i32,
    pub state: State,
    pub bird: Bird,
    pub has_shield: bool,
    /// How much longer no hit can harm it.
    pub grace: Tick,
}

impl Flier {
    pub(super) fn new(x: i32, y: i32) -> Self {
        Self { x, state: State::Flying, bird: Bird { y, speed: 0 }, has_shield: false, grace: 0 }
    }

    /// Where the bird will be after the coming tick, unless it flaps.
    pub fn next_bird(&self, course: &Course) -> Bird {
        let bird = self.air(course).carry(self.bird);
        Bird { y: bird.y.clamp(-course.tuning.radius, course.tuning.lowest()), ..bird }
    }

    pub(super) fn flap(&mut self, course: &Course, events: &mut Vec<Event>) {
        if self.state == State::Flying {
            self.bird.speed = self.air(course).flap_speed;
            events.push(Event::Flapped);
        }
    }

    pub(super) fn drift(&mut self, course: &Course) {
        self.bird = self.next_bird(course);
        if self.state == State::Flying {
            self.grace = self.grace.saturating_sub(1);
        }
    }

    pub(super) fn is_touching_a_pipe(&self, course: &Course) -> bool {
        course.opening_at(self.x).is_some_and(|opening| !opening.contains(&self.bird.y))
    }

    /// Returns whether it flies on.
    pub(super) fn hit_pipe(&mut self, course: &Course, events: &mut Vec<Event>) -> bool {
        let is_forgiven = self.forgive(course, events);
        if !is_forgiven {
            self.state = State::Falling;
            self.bird.speed = self.bird.speed.max(0);
            events.extend([Event::Hit, Event::Fell]);
        }
        is_forgiven
    }

    pub(super) fn land(&mut self, course: &Course, events: &mut Vec<Event>) {
        if self.bird.y < course.tuning.lowest() {
            return;
        }
        if self.state == State::Flying && self.forgive(course, events) {
            self.bird.speed = self.air(course).flap_speed * course.tuning.bounce_percent / 100;
        } else {
            events.extend((self.state == State::Flying).then_some(Event::Hit));
            self.state = State::Down;
        }
    }

    /// Whether the bird survives a hit, which may cost its shield.
    fn forgive(&mut self, course: &Course, events: &mut Vec<Event>) -> bool {
        if self.grace == 0 && std::mem::take(&mut self.has_shield) {
            self.grace = course.tuning.grace;
            events.push(Event::ShieldSpent);
        }
        self.grace > 0
    }

    /// A crashed bird drops at the usual speed in any stretch, so that the retry is as quick.
    fn air(&self, course: &Course) -> Air {
        if self.state == State::Flying { course.air_at(self.x) } else { course.tuning.air }
    }
}
