//! Trek: Classic's bird on a course that changes. Every few pipes bring a new stretch, with a twist.

mod course;
mod event;
mod flier;
mod gust;
mod motion;
mod pickup;
mod pipe;
mod planner;
pub mod race;
#[cfg(test)]
mod tests;
mod tuning;
mod twist;

pub use course::Course;
pub use event::Event;
pub use flier::Flier;
pub use gust::Gust;
pub use pickup::{Pickup, Prize};
pub use pipe::Pipe;
pub use planner::Stretch;
pub use tuning::Tuning;
pub use twist::{Twist, Twists};

use super::{Air, Bird, Input, SECOND, State};
use crate::{Daily, Fingerprint, FlapMode, Game, InputRole, Mode, ModeId, Outcome, Seed, Together, daily_seed};

const DAILY_SERIES: u32 = 5;

pub static MODE: Mode = Mode {
    daily: Some(Daily { seed: |day| daily_seed(DAILY_SERIES, day), rules_from: &[0], medals: [15, 60, 175] }),
    has_ghost: true,
    has_board: true,
    together: Some(Together {
        mode: &race::MODE,
        most_players: 4,
        takes_mouse: true,
        takes_any_key: true,
        splits_screen: false,
    }),
    ..Mode::of::<Trek>(ModeId::Flap(FlapMode::Trek), "trek")
};

#[derive(Clone, Debug)]
pub struct Trek {
    pub tuning: &'static Tuning,
    pub course: Course,
    pub flier: Flier,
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
            flier: Flier::new(tuning.bird_x, tuning.start_y),
            stars: 0,
            star_streak: 0,
            bonus: 0,
        }
    }

    fn apply(&mut self, Input::Flap: Input, events: &mut Vec<Event>) {
        self.flier.flap(&self.course, events);
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.flier.drift(&self.course);
        if self.flier.state == State::Flying {
            self.course.advance(events);
            self.collect(events);
            self.crash_into_pipes(events);
        }
        self.flier.land(&self.course, events);
    }

    fn role(_: Input) -> InputRole {
        InputRole::Steers
    }

    fn score(&self) -> u64 {
        u64::from(self.course.pipes_passed) + self.bonus
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.flier.state == State::Down).then_some(Outcome::Lost)
    }

    /// Version 1's digest.
    fn digest(&self) -> Fingerprint {
        let pipes = Vec::from_iter(self.course.pipes().iter().map(|pipe| (pipe.x, pipe.gap(), pipe.is_broken)));
        let Flier { state, bird, has_shield, grace, .. } = self.flier;
        let bird = (state, bird.y, bird.speed, has_shield, grace);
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
        match self.course.take_pickup(self.flier.bird) {
            Some(Prize::Star) => {
                self.stars += 1;
                self.star_streak += 1;
                self.bonus += self.tuning.star_points;
                events.push(Event::StarTaken { streak: self.star_streak });
            }
            Some(Prize::Shield) => {
                // The bird carries one at a time, and a spare is worth a star's points.
                self.bonus += if self.flier.has_shield { self.tuning.star_points } else { 0 };
                self.flier.has_shield = true;
                events.push(Event::ShieldTaken);
            }
            None => {}
        }
    }

    fn crash_into_pipes(&mut self, events: &mut Vec<Event>) {
        if self.flier.is_touching_a_pipe(&self.course) && self.flier.hit_pipe(&self.course, events) {
            self.course.break_pipe();
        }
    }
}
