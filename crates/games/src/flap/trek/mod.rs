//! Trek: Classic's bird on a course that changes. Every few pipes bring a new stretch, with a twist.

mod course;
mod event;
mod gust;
mod motion;
mod pickup;
mod pipe;
mod planner;
#[cfg(test)]
mod tests;
mod tuning;
mod twist;

pub use course::Course;
pub use event::Event;
pub use gust::Gust;
pub use pickup::{Pickup, Prize};
pub use pipe::Pipe;
pub use planner::Stretch;
pub use tuning::Tuning;
pub use twist::{Twist, Twists};

use super::{Air, Bird, Input, SECOND, State};
use crate::{Daily, Fingerprint, FlapMode, Game, InputRole, Mode, ModeId, Outcome, Seed, Tick, daily_seed};

const DAILY_SERIES: u32 = 5;

pub static MODE: Mode = Mode {
    daily: Some(Daily { seed: |day| daily_seed(DAILY_SERIES, day), rules_from: &[0], medals: [15, 60, 175] }),
    has_ghost: true,
    has_board: true,
    ..Mode::of::<Trek>(ModeId::Flap(FlapMode::Trek), "trek")
};

#[derive(Clone, Debug)]
pub struct Trek {
    pub tuning: &'static Tuning,
    pub course: Course,
    pub state: State,
    pub bird: Bird,
    pub has_shield: bool,
    /// How much longer a spent shield protects the bird.
    pub grace: Tick,
    pub stars: u32,
    star_streak: u32,
    /// The points that pickups have given.
    bonus: u64,
}

impl Game for Trek {
    type Tuning = Tuning;
    type Input = Input;
    type Event = Event;

    const TICKS_PER_SECOND: u32 = SECOND;
    const RULES: &'static [Tuning] = &[tuning::V1];

    fn new(tuning: &'static Tuning, seed: Seed) -> Self {
        Self {
            tuning,
            course: Course::new(tuning, seed),
            state: State::Flying,
            bird: Bird { y: tuning.start_y, speed: 0 },
            has_shield: false,
            grace: 0,
            stars: 0,
            star_streak: 0,
            bonus: 0,
        }
    }

    fn apply(&mut self, Input::Flap: Input, events: &mut Vec<Event>) {
        if self.state == State::Flying {
            self.bird.speed = self.air().flap_speed;
            events.push(Event::Flapped);
        }
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.bird = self.next_bird();
        if self.state == State::Flying {
            self.grace = self.grace.saturating_sub(1);
            self.course.advance(events);
            self.collect(events);
            self.crash_into_pipes(events);
        }
        self.land(events);
    }

    fn role(_: Input) -> InputRole {
        InputRole::Steers
    }

    fn score(&self) -> u64 {
        u64::from(self.course.pipes_passed) + self.bonus
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.state == State::Down).then_some(Outcome::Lost)
    }

    /// Version 1's digest.
    fn digest(&self) -> Fingerprint {
        let pipes = Vec::from_iter(self.course.pipes().iter().map(|pipe| (pipe.x, pipe.gap(), pipe.is_broken)));
        let bird = (self.state, self.bird.y, self.bird.speed, self.has_shield, self.grace);
        Fingerprint::of(&(self.course.distance, pipes, bird, self.stars, self.score()))
    }
}

/// The rules of one tick.
impl Trek {
    fn collect(&mut self, events: &mut Vec<Event>) {
        if self.course.has_just_left_a_star() {
            self.star_streak = 0;
            events.push(Event::StarMissed);
        }
        match self.course.take_pickup(self.bird) {
            Some(Prize::Star) => {
                self.stars += 1;
                self.star_streak += 1;
                self.bonus += self.tuning.star_points;
                events.push(Event::StarTaken { streak: self.star_streak });
            }
            Some(Prize::Shield) => {
                // The bird carries one at a time, and a spare is worth a star's points.
                self.bonus += if self.has_shield { self.tuning.star_points } else { 0 };
                self.has_shield = true;
                events.push(Event::ShieldTaken);
            }
            None => {}
        }
    }

    fn crash_into_pipes(&mut self, events: &mut Vec<Event>) {
        if self.course.opening().is_none_or(|opening| opening.contains(&self.bird.y)) {
            return;
        }
        if self.forgive(events) {
            self.course.break_pipe();
        } else {
            self.state = State::Falling;
            self.bird.speed = self.bird.speed.max(0);
            events.extend([Event::Hit, Event::Fell]);
        }
    }

    fn land(&mut self, events: &mut Vec<Event>) {
        if self.bird.y < self.tuning.lowest() {
            return;
        }
        if self.state == State::Flying && self.forgive(events) {
            self.bird.speed = self.air().flap_speed * self.tuning.bounce_percent / 100;
        } else {
            events.extend((self.state == State::Flying).then_some(Event::Hit));
            self.state = State::Down;
        }
    }

    /// Whether the bird survives a hit, which may cost its shield.
    fn forgive(&mut self, events: &mut Vec<Event>) -> bool {
        if self.grace == 0 && std::mem::take(&mut self.has_shield) {
            self.grace = self.tuning.grace;
            events.push(Event::ShieldSpent);
        }
        self.grace > 0
    }
}

/// What a player can see.
impl Trek {
    /// Where the bird will be after the coming tick, unless it flaps.
    pub fn next_bird(&self) -> Bird {
        let bird = self.air().carry(self.bird);
        Bird { y: bird.y.clamp(-self.tuning.radius, self.tuning.lowest()), ..bird }
    }

    /// A crashed bird drops at the usual speed in any stretch, so that the retry is as quick.
    fn air(&self) -> Air {
        if self.state == State::Flying { self.course.air() } else { self.tuning.air }
    }
}
