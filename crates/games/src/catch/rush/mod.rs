//! Rush: one minute of formations to tap or slide through, for a high score. It cannot be lost.

mod accuracy;
mod combo;
pub mod duel;
mod event;
mod flight;
mod formation;
mod grade;
mod input;
mod schedule;
mod state;
mod stroke;
#[cfg(test)]
mod tests;
mod tuning;
mod twist;

pub use event::Event;
pub use state::Rush;
use std::collections::BTreeMap;

pub use accuracy::Accuracy;
pub use combo::Combo;
pub use flight::{Flight, Role};
pub use grade::Grade;
pub use input::Input;
pub use tuning::{Millis, Tuning};
pub use twist::Twist;

use self::schedule::Schedule;
pub use super::Slide;
use super::{Aspect, Field, Press, SECOND};
use crate::{CatchMode, Daily, Fingerprint, Game, InputRole, Mode, ModeId, Outcome, Seed, Together};

pub static MODE: Mode = Mode {
    longest_replay: 60,
    daily: Some(Daily { seed: twist::daily_seed, rules_from: &[0], medals: [150, 600, 1_400] }),
    twist: |seed| Twist::of(seed).map(Twist::name),
    has_pace: true,
    has_board: true,
    can_lose_points: true,
    together: Some(Together {
        mode: &duel::MODE,
        most_players: 2,
        takes_mouse: true,
        takes_any_key: false,
        splits_screen: true,
    }),
    ..Mode::of::<Rush>(ModeId::Catch(CatchMode::Rush), "rush")
};

impl Game for Rush {
    type Tuning = Tuning;
    type Input = Input;
    type Event = Event;

    const TICKS_PER_SECOND: u32 = SECOND;
    const RULES: &'static [Tuning] = &[tuning::V1];

    fn new(tuning: &'static Tuning, seed: Seed) -> Self {
        let schedule = Schedule::new(tuning, seed);
        Self {
            tuning,
            combo: Combo::new(tuning, schedule.twist),
            schedule,
            field: Field::new(Aspect::PHONE),
            tick: 0,
            launched: 0,
            flights: Vec::new(),
            score: 0,
            accuracy: Accuracy::default(),
            caught: BTreeMap::new(),
            splits: Vec::new(),
        }
    }

    fn apply(&mut self, input: Input, events: &mut Vec<Event>) {
        match input {
            Input::Resize(aspect) => self.field = Field::new(aspect),
            _ if self.outcome().is_some() => {}
            Input::Press(press) => self.press(press, events),
            Input::Slide(slide) => self.slide(slide, events),
        }
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.tick += 1;
        self.clear_away();
        self.launch(events);
        self.combo.pass_tick(self.has_something_to_catch(), events);
        self.count_seconds(events);
    }

    fn role(_: Input) -> InputRole {
        InputRole::MayScore
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.now() >= self.tuning.length()).then_some(Outcome::Finished)
    }

    /// Version 1's digest. The schedule follows from the seed, so what was caught and when is all that can differ.
    fn digest(&self) -> Fingerprint {
        let Accuracy { good, bad, empty, .. } = self.accuracy;
        let flying = Vec::from_iter(self.flights.iter().map(|flight| flight.id));
        let combo = (self.combo.length, self.combo.longest);
        Fingerprint::of(&(self.tick, self.field.width, self.score, combo, (good, bad, empty), flying, &self.splits))
    }
}

/// The rules of one tick.
impl Rush {
    fn clear_away(&mut self) {
        let oldest_press = self.seen(Press::MAX_LAG_MS);
        self.flights.retain(|flight| flight.exit > oldest_press);
    }

    fn launch(&mut self, events: &mut Vec<Event>) {
        while let Some(&flight) = self.schedule.flights.get(self.launched).filter(|flight| flight.born <= self.now()) {
            events.extend(flight.leads_formation.then_some(Event::FormationCame));
            self.flights.push(flight);
            self.launched += 1;
        }
    }

    fn count_seconds(&mut self, events: &mut Vec<Event>) {
        if !self.tick.is_multiple_of(SECOND) {
            return;
        }
        self.splits.push(self.score);
        match self.seconds_left() {
            0 => {}
            left if left == self.tuning.finale_seconds => events.push(Event::FinaleBegan),
            left if left < self.tuning.finale_seconds => events.push(Event::Counted { seconds_left: left }),
            _ if self.now() % self.tuning.phase_length == 0 => events.push(Event::GoldChanged),
            _ => {}
        }
    }
}
