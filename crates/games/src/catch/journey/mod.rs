//! Journey: designed stages, each with a meter, a clock and three hearts. A run's seed is its stage's number.

mod boss;
mod card;
mod combo;
mod crowding;
mod dealer;
mod effects;
mod event;
mod figure;
mod finale;
mod flight;
mod goal;
mod look;
pub mod made;
mod meter;
mod path;
mod rehearsal;
#[cfg(test)]
#[path = "stage/source.rs"]
mod source;
pub mod stage;
mod state;
mod stroke;
#[cfg(test)]
mod tests;
mod touch;
pub mod trial;
mod tuning;
mod v1;
mod weather;
mod wild;

pub use boss::{Foe, Stance};
pub use card::Card;
pub use combo::Combo;
pub use event::Event;
pub use finale::LAST_CALL;
pub use flight::Flight;
use flight::Flyer;
pub use goal::{Aim, Order};
pub use look::{CLOUD, Guise, Look};
pub use meter::{Ending, Meter};
pub use rehearsal::Rehearsal;
use serde::{Deserialize, Serialize};
pub use stage::Millis;
use stage::{Cover, Goal, Role, Stage};
pub use state::Journey;
pub use tuning::{CAPTIONS, Tuning};
pub use weather::Light;

use super::{Aspect, Bonus, Field, FlightId, Point, Press, SECOND, Slide, TICK_MS, Tempo, Timer};
use crate::{CatchMode, Fingerprint, Game, InputRole, Mode, ModeId, Outcome, Seed};

pub static MODE: Mode = Mode {
    has_continue: true,
    can_lose_points: true,
    stages: tuning::STAGE_COUNTS,
    made: Some(&trial::MODE),
    ..Mode::of::<Journey>(ModeId::Catch(CatchMode::Journey), "journey")
};

/// The stage that teaches sliding.
pub const SLIDING_STAGE: u32 = 2;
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
    Slide(Slide),
}

impl Game for Journey {
    type Tuning = Tuning;
    type Input = Input;
    type Event = Event;

    const TICKS_PER_SECOND: u32 = SECOND;
    const RULES: &'static [Tuning] = tuning::RULES;

    fn new(tuning: &'static Tuning, number: Seed) -> Self {
        let (stage, terms) = tuning.read(number);
        Self { terms, ..Self::of(tuning, number, stage) }
    }

    fn apply(&mut self, input: Input, events: &mut Vec<Event>) {
        match (input, self.outcome) {
            (Input::Resize(aspect), _) => self.field = Field::new(aspect),
            (Input::Press(press), None) => self.press(press, events),
            (Input::Slide(slide), None) => self.slide(slide, events),
            (Input::Continue, Some(Outcome::Lost)) => self.continue_run(),
            (Input::Press(_) | Input::Slide(_) | Input::Continue, _) => return,
        }
        self.judge(events);
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.run_clocks(events);
        self.deal(events);
        self.let_go(events);
        self.move_boss();
        self.combo.pass_tick(self.has_something_to_catch(), events);
        // Nothing else can end a stage without a touch.
        if self.hearts == 0 || self.ticks_left() == 0 || self.is_finale_over() {
            self.judge(events);
        }
    }

    fn role(input: Input) -> InputRole {
        match input {
            Input::Press(_) | Input::Slide(_) | Input::Resize(_) => InputRole::MayScore,
            Input::Continue => InputRole::Continues,
        }
    }

    /// A made stage, which has no number, is scored by its meter, so that a score compares with its maker's mark.
    fn score(&self) -> u64 {
        if self.number == 0 { self.meter_value() } else { self.score }.into()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Versions 1 and 2 share it. The sky follows from the stage, so what was caught and when is all that can differ.
    fn digest(&self) -> Fingerprint {
        let counts = [self.number, self.tick, self.deadline, self.hearts, self.score, self.dishes, self.combo.longest];
        let rest = [self.now as u32, self.field.width as u32, self.stars().into()];
        Fingerprint::of(&(counts, rest, Vec::from_iter(self.flying().map(|flight| flight.id))))
    }
}

/// The rules of one tick.
impl Journey {
    fn run_clocks(&mut self, events: &mut Vec<Event>) {
        self.tick += 1;
        self.now += self.travel_in(TICK_MS);
        self.boost = self.boost.filter(|&(_, left)| left > 1).map(|(bonus, left)| (bonus, left - 1));
        let seconds_left = self.seconds_left();
        if self.ticks_left().is_multiple_of(SECOND) && (1..=COUNTED_SECONDS).contains(&seconds_left) {
            events.push(Event::Counted { seconds_left });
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

    fn continue_run(&mut self) {
        let shortened = self.terms.as_ref().and_then(|terms| terms.shortened_deadline(self));
        self.deadline = shortened.unwrap_or(self.deadline + self.tuning.continue_time);
        self.play_on();
        self.hearts = self.tuning.hearts.min(self.hearts + 1);
        self.mercy_until = self.tick + 2 * self.tuning.mercy;
        self.continues += 1;
    }
}
