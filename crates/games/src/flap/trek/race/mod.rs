//! The race: two to four birds on one of Trek's courses. Pipes and stars move a bird up the flock, the bird in front at
//! the flag wins the round, and the first to win three wins the match.

mod event;
mod flock;
mod racer;
#[cfg(test)]
mod tests;
mod tuning;

pub use event::Event;
pub use flock::Flock;
pub use racer::{Racer, Status};
use serde::{Deserialize, Serialize};
pub use tuning::Tuning;

use super::Course;
use crate::flap::SECOND;
use crate::{Dice, Entrant, Fingerprint, FlapMode, Game, InputRole, Mode, ModeId, Outcome, Player, Seed, Stream, Tick};

/// A round ends at the gate after so many.
const STRETCHES: u32 = 2;

pub static MODE: Mode = Mode { longest_replay: 10 * 60, ..Mode::of::<Race>(ModeId::Flap(FlapMode::Race), "race") };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Flap(Player),
    /// Only before the first tick.
    Enter(Player, Entrant),
}

/// Those between rounds have the ticks that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    Count(Tick),
    /// Both are lengths of the course.
    Flight {
        flown: i32,
        length: i32,
    },
    Cheer(Tick),
    Over,
}

#[derive(Clone, Debug)]
pub struct Race {
    pub tuning: &'static Tuning,
    pub course: Course,
    pub flock: Flock,
    /// From 1.
    pub round: u32,
    pub phase: Phase,
    dice: Dice,
}

impl Game for Race {
    type Tuning = Tuning;
    type Input = Input;
    type Event = Event;

    const TICKS_PER_SECOND: u32 = SECOND;
    const RULES: &'static [Tuning] = &[tuning::V1];

    fn new(tuning: &'static Tuning, seed: Seed) -> Self {
        let (course, flock) = (Course::new(&tuning.course, seed), Flock::new(tuning));
        let (phase, dice) = (Phase::Count(tuning.count), Dice::new(seed, Stream::Terrain));
        let mut race = Self { tuning, course, flock, round: 1, phase, dice };
        race.place_birds();
        race
    }

    fn apply(&mut self, input: Input, events: &mut Vec<Event>) {
        match input {
            Input::Flap(player) => match (self.flock.racer_mut(player), self.phase) {
                (Some(racer), Phase::Flight { .. }) => racer.flap(&self.course, self.tuning, events),
                (Some(_), Phase::Count(_) | Phase::Cheer(_)) => events.push(Event::Waved { player }),
                _ => {}
            },
            Input::Enter(player, entrant) if self.course.distance == 0 => {
                self.flock.enter(player, entrant, self.tuning);
                self.place_birds();
            }
            Input::Enter(..) => {}
        }
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.phase = match self.phase {
            Phase::Count(0) => self.begin_round(events),
            Phase::Count(left) => {
                events.extend(left.is_multiple_of(SECOND).then_some(Event::Counted));
                self.coast();
                Phase::Count(left - 1)
            }
            Phase::Flight { flown, length } => self.fly(flown, length, events),
            Phase::Cheer(0) if self.winner().is_none() => self.count_next_round(events),
            Phase::Cheer(0) | Phase::Over => Phase::Over,
            Phase::Cheer(left) => {
                self.coast();
                Phase::Cheer(left - 1)
            }
        };
    }

    fn role(_: Input) -> InputRole {
        InputRole::Steers
    }

    fn score(&self) -> u64 {
        self.flock.racers().iter().map(|racer| racer.rounds_won.into()).max().unwrap_or(0)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Over).then_some(Outcome::Won)
    }

    /// Version 1's digest.
    fn digest(&self) -> Fingerprint {
        let racers = Vec::from_iter(self.flock.racers().iter().map(|racer| (racer.player, racer.state())));
        Fingerprint::of(&(self.course.distance, self.round, self.phase, racers))
    }
}

/// The rules of a round.
impl Race {
    fn place_birds(&mut self) {
        self.flock.line_up(self.tuning, &mut self.dice);
        self.flock.close_up(&self.course, self.tuning.spacing, |_| i32::MAX);
        self.flock.racers_mut().iter_mut().for_each(|racer| racer.glide = 0);
    }

    fn coast(&mut self) {
        let tuning = self.tuning;
        self.course.coast();
        self.flock.close_up(&self.course, tuning.spacing, |_| tuning.sprint);
        self.flock.racers_mut().iter_mut().for_each(|racer| racer.float_to(tuning.rest_y));
    }

    /// The course is laid out as far as the round's last pipe.
    fn begin_round(&mut self, events: &mut Vec<Event>) -> Phase {
        let (course, tuning) = (&self.course, self.course.tuning);
        let length = course.pipes().last().map_or(0, |pipe| pipe.right()) + tuning.before_gate - tuning.bird_x;
        events.push(Event::Began);
        self.fly(0, length, events)
    }

    fn fly(&mut self, flown: i32, length: i32, events: &mut Vec<Event>) -> Phase {
        let (tuning, leader, was_announced) = (self.tuning, self.flock.leader().player, self.course.announced());
        self.course.advance(&mut Vec::new());
        if let (None, Some(next)) = (was_announced, self.course.announced()) {
            events.push(if next.number == self.finish() { Event::FinishAnnounced } else { Event::TwistAnnounced });
        }
        let clear_from = tuning.course.bird_x + length - flown - tuning.course.before_gate + tuning.course.radius;
        let speed = |racer: &Racer| if racer.flier.x > clear_from { tuning.sprint } else { tuning.glide };
        self.flock.close_up(&self.course, tuning.spacing, speed);
        self.flock.racers_mut().iter_mut().for_each(|racer| racer.step(&self.course, tuning, events));
        self.flock.overtake();
        let player = self.flock.leader().player;
        events.extend((player != leader).then_some(Event::TookLead { player }));
        let flown = flown + self.course.scroll;
        if flown > length { self.end_round(events) } else { Phase::Flight { flown, length } }
    }

    fn end_round(&mut self, events: &mut Vec<Event>) -> Phase {
        let player = self.flock.leader().player;
        for racer in self.flock.racers_mut() {
            racer.rounds_won += u32::from(racer.player == player);
            racer.rest();
        }
        events.push(Event::RoundWon { player });
        Phase::Cheer(self.tuning.cheer)
    }

    fn count_next_round(&mut self, events: &mut Vec<Event>) -> Phase {
        self.round += 1;
        self.flock.line_up(self.tuning, &mut self.dice);
        self.coast();
        events.extend(self.is_match_point().then_some(Event::MatchPoint));
        Phase::Count(self.tuning.count)
    }
}

/// What a player can see.
impl Race {
    /// The number of the stretch at whose gate this round ends.
    pub fn finish(&self) -> u32 {
        STRETCHES * self.round + 1
    }

    pub fn is_match_point(&self) -> bool {
        self.flock.racers().iter().any(|racer| self.has_match_point(racer))
    }

    pub fn has_match_point(&self, racer: &Racer) -> bool {
        racer.rounds_won + 1 == self.tuning.rounds_to_win
    }

    pub fn winner(&self) -> Option<Player> {
        let leader = self.flock.leader();
        (leader.rounds_won == self.tuning.rounds_to_win).then_some(leader.player)
    }
}
