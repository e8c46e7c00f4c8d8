//! Classic: every pair of pipes is like the last, and each is a point.

mod medal;
mod pipe;
mod state;
#[cfg(test)]
mod tests;
mod tuning;
mod v1;

pub use medal::Medal;
pub use pipe::Pipe;
use serde::Serialize;
pub use state::Flap;
use ts_rs::TS;
pub use tuning::Tuning;
pub(super) use tuning::V1;

use super::{BEHIND, Bird, Input, SECOND, State, WIDTH};
use crate::{Daily, Dice, Fingerprint, FlapMode, Game, InputRole, Mode, ModeId, Outcome, Seed, Stream, daily_seed};

pub static MODE: Mode = Mode {
    daily: Some(Daily { seed: |day| daily_seed(1, day), rules_from: &[0], medals: [5, 15, 80] }),
    has_ghost: true,
    has_board: true,
    ..Mode::of::<Flap>(ModeId::Flap(FlapMode::Classic), "classic")
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "FlapEvent")]
pub enum Event {
    Flapped,
    Scored,
    Earned {
        medal: Medal,
    },
    Hit,
    /// The bird has hit a pipe, and drops.
    Fell,
}

impl Game for Flap {
    type Tuning = Tuning;
    type Input = Input;
    type Event = Event;

    const TICKS_PER_SECOND: u32 = SECOND;
    const RULES: &'static [Tuning] = &[V1];

    fn new(tuning: &'static Tuning, seed: Seed) -> Self {
        let mut dice = Dice::new(seed, Stream::Spawns);
        let pipes = vec![Pipe { x: tuning.first_pipe, gap_top: dice.within(tuning.gap_top.clone()) }];
        Self { tuning, dice, state: State::Flying, bird: Bird { y: tuning.start_y, speed: 0 }, pipes, score: 0 }
    }

    fn apply(&mut self, Input::Flap: Input, events: &mut Vec<Event>) {
        if self.state == State::Flying {
            self.bird.speed = self.tuning.flap_speed;
            events.push(Event::Flapped);
        }
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.bird = self.next_bird();
        if self.state == State::Flying {
            self.scroll();
            self.crash_into_pipes(events);
        }
        self.land(events);
        if self.state == State::Flying {
            self.score_passed_pipe(events);
        }
    }

    fn role(_: Input) -> InputRole {
        InputRole::Steers
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.state == State::Down).then_some(Outcome::Lost)
    }

    fn digest(&self) -> Fingerprint {
        v1::digest(self)
    }
}

/// The rules of one tick.
impl Flap {
    fn scroll(&mut self) {
        for pipe in &mut self.pipes {
            pipe.x -= self.tuning.scroll;
        }
        self.pipes.retain(|pipe| pipe.x > -BEHIND);
        if let Some(last) = self.pipes.last().filter(|last| last.x < WIDTH) {
            let x = last.x + self.tuning.spacing;
            self.pipes.push(Pipe { x, gap_top: self.dice.within(self.tuning.gap_top.clone()) });
        }
    }

    fn crash_into_pipes(&mut self, events: &mut Vec<Event>) {
        if self.pipes.iter().any(|pipe| pipe.touches(self.bird, self.tuning)) {
            self.state = State::Falling;
            self.bird.speed = self.bird.speed.max(0);
            events.extend([Event::Hit, Event::Fell]);
        }
    }

    fn land(&mut self, events: &mut Vec<Event>) {
        if self.bird.y + self.tuning.radius >= self.tuning.ground {
            events.extend((self.state == State::Flying).then_some(Event::Hit));
            self.state = State::Down;
        }
    }

    fn score_passed_pipe(&mut self, events: &mut Vec<Event>) {
        if self.pipes.iter().any(|pipe| pipe.was_just_passed(self.tuning)) {
            let before = self.medal();
            self.score += 1;
            events.push(Event::Scored);
            events.extend(self.medal().filter(|&medal| Some(medal) != before).map(|medal| Event::Earned { medal }));
        }
    }
}
