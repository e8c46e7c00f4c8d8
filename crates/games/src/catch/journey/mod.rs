//! Journey: designed stages, each with a goal, a clock and three hearts. A run's seed is its stage's number.

mod boss;
mod combo;
mod dealer;
mod effects;
mod event;
mod flight;
mod goal;
mod look;
mod path;
mod press;
#[cfg(test)]
#[path = "stage/source.rs"]
mod source;
pub mod stage;
mod state;
#[cfg(test)]
mod tests;
mod tuning;
mod weather;

pub use event::Event;
pub use state::Journey;
use std::collections::BTreeMap;

pub use boss::Stance;
pub use combo::Combo;
pub use flight::Flight;
pub use goal::{Measure, Order};
pub use look::{CLOUD, Guise, Look};
use serde::{Deserialize, Serialize};
pub use stage::Millis;
use stage::{Cover, Goal, Item, Role, Stage};
pub use tuning::{CAPTIONS, Tuning};
pub use weather::Light;

use self::dealer::Dealer;
use super::{Aspect, Bonus, Field, FlightId, Point, Press, SECOND, TICK_MS, Tempo, Timer};
use crate::{CatchMode, Dice, Fingerprint, Game, InputRole, Mode, ModeId, Outcome, Seed, Stream};

pub static MODE: Mode = Mode {
    has_continue: true,
    stages: tuning::STAGE_COUNTS,
    ..Mode::of::<Journey>(ModeId::Catch(CatchMode::Journey), "journey")
};

/// Waves are dealt this far ahead, so that the page can hear of emoji before they appear.
pub const HORIZON: Millis = 2000;
/// The clock's last seconds are counted aloud.
const COUNTED_SECONDS: u32 = 5;

/// Tapes store the variant's position, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Press(Press),
    Resize(Aspect),
    /// Takes a lost run up again.
    Continue,
}

impl Game for Journey {
    type Tuning = Tuning;
    type Input = Input;
    type Event = Event;

    const TICKS_PER_SECOND: u32 = SECOND;
    const RULES: &'static [Tuning] = tuning::RULES;

    fn new(tuning: &'static Tuning, number: Seed) -> Self {
        Self::of(tuning, number, tuning.stage(number))
    }

    fn apply(&mut self, input: Input, events: &mut Vec<Event>) {
        match (input, self.outcome) {
            (Input::Resize(aspect), _) => self.field = Field::new(aspect),
            (Input::Press(press), None) => self.press(press, events),
            (Input::Continue, Some(Outcome::Lost)) => self.continue_run(),
            (Input::Press(_) | Input::Continue, _) => return,
        }
        self.judge();
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.run_clocks(events);
        self.deal();
        self.let_go(events);
        self.move_boss();
        self.combo.pass_tick(self.has_something_to_catch(), events);
        // Nothing else can end a stage without a press.
        if self.hearts == 0 || self.ticks_left() == 0 {
            self.judge();
        }
    }

    fn role(input: Input) -> InputRole {
        match input {
            Input::Press(_) | Input::Resize(_) => InputRole::MayScore,
            Input::Continue => InputRole::Continues,
        }
    }

    fn score(&self) -> u64 {
        self.score.into()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Version 1's digest. The sky follows from the stage, so what was caught and when is all that can differ.
    fn digest(&self) -> Fingerprint {
        let counts = [self.number, self.tick, self.deadline, self.hearts, self.score, self.dishes, self.combo.longest];
        let rest = [self.now as u32, self.field.width as u32, self.stars().into()];
        Fingerprint::of(&(counts, rest, Vec::from_iter(self.flying().map(|flight| flight.id))))
    }
}

/// The rules of one tick.
impl Journey {
    /// Plays a stage that need not be one of the rules' own.
    pub fn of(tuning: &'static Tuning, number: u32, stage: Stage) -> Self {
        let mut game = Self {
            tuning,
            number,
            dealer: Dealer::new(number),
            dice: Dice::new(number, Stream::Terrain),
            field: Field::new(Aspect::PHONE),
            tick: 0,
            deadline: stage.seconds * SECOND,
            now: 0,
            flights: Vec::new(),
            next_id: 0,
            boss: None,
            boost: None,
            firefly_until: 0,
            hearts: tuning.hearts,
            is_hurt: false,
            mercy_until: 0,
            combo: Combo::new(tuning),
            score: 0,
            caught: BTreeMap::new(),
            dishes: 0,
            ingredients: 0,
            continues: 0,
            outcome: None,
            stage,
        };
        game.bring_boss();
        game.deal();
        game
    }

    fn run_clocks(&mut self, events: &mut Vec<Event>) {
        self.tick += 1;
        self.now += self.travel_in(TICK_MS);
        self.boost = self.boost.filter(|&(_, left)| left > 1).map(|(bonus, left)| (bonus, left - 1));
        let seconds_left = self.seconds_left();
        if self.ticks_left().is_multiple_of(SECOND) && (1..=COUNTED_SECONDS).contains(&seconds_left) {
            events.push(Event::Counted { seconds_left });
        }
    }

    fn deal(&mut self) {
        while let Some(wave) = self.dealer.deal(&self.stage, self.now + HORIZON) {
            self.launch(wave);
        }
    }

    fn let_go(&mut self, events: &mut Vec<Event>) {
        let oldest_press = self.seen(Press::MAX_LAG_MS);
        while let Some(index) = self.flights.iter().position(|flight| flight.exit <= oldest_press) {
            let flight = self.flights.remove(index);
            let at = flight.centre(self.field, flight.exit);
            match flight.role {
                Role::Friend if self.lose_heart(events) => events.push(Event::Hurt { at }),
                Role::Part => self.heal_boss(at, events),
                _ => {}
            }
        }
    }

    fn has_something_to_catch(&self) -> bool {
        let is_noticed = |flight: &&Flight| self.now - flight.appeared >= self.tuning.noticed_after;
        self.combo.length > 0 && self.flying().filter(is_noticed).any(|flight| self.look(flight).is_worth_a_press())
    }

    fn judge(&mut self) {
        self.outcome = match self.is_goal_met() {
            _ if self.hearts == 0 => Some(Outcome::Lost),
            true => Some(Outcome::Won),
            false => (self.ticks_left() == 0).then_some(Outcome::Lost),
        };
    }

    /// Where the goal is to outlast the clock, the seconds come off it.
    fn continue_run(&mut self) {
        self.deadline = match self.stage.goal {
            Goal::Survive => self.deadline.saturating_sub(self.tuning.continue_time).max(self.tick + SECOND),
            _ => self.deadline + self.tuning.continue_time,
        };
        self.hearts = self.tuning.hearts.min(self.hearts + 1);
        self.mercy_until = self.tick + 2 * self.tuning.mercy;
        self.continues += 1;
    }
}
