//! Rush: one minute of formations to tap or slide through, for a high score. It cannot be lost.

mod combo;
mod flight;
mod formation;
mod grade;
mod schedule;
mod stroke;
#[cfg(test)]
mod tests;
mod tuning;
mod twist;

use std::collections::BTreeMap;

pub use combo::Combo;
pub use flight::{Flight, Role};
pub use grade::Grade;
use serde::{Deserialize, Serialize};
pub use stroke::{Accuracy, Slide};
use ts_rs::TS;
pub use tuning::Tuning;
pub use twist::Twist;

use self::schedule::Schedule;
use super::{Aspect, Emoji, Field, FlightId, Point, Press, SECOND, TICK_MS};
use crate::{CatchMode, Daily, Fingerprint, Game, InputRole, Mode, ModeId, Outcome, Seed, Tick};

pub static MODE: Mode = Mode {
    longest_replay: 60,
    daily: Some(Daily { seed: twist::daily_seed, rules_from: &[0], medals: [250, 700, 1_400] }),
    twist: |seed| Twist::of(seed).map(Twist::name),
    has_pace: true,
    has_board: true,
    can_lose_points: true,
    ..Mode::of::<Rush>(ModeId::Catch(CatchMode::Rush), "rush")
};

/// Game time since the start of the run, in milliseconds.
pub type Millis = i32;

/// Tapes store the variant's position, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Press(Press),
    Slide(Slide),
    Resize(Aspect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "RushEvent")]
pub enum Event {
    FormationCame,
    /// `combo` counts this catch.
    Caught {
        id: FlightId,
        at: Point,
        points: u64,
        is_gold: bool,
        combo: u32,
    },
    Stung {
        id: FlightId,
        at: Point,
        lost: u64,
    },
    Missed {
        at: Point,
    },
    MultiplierRose {
        multiplier: u32,
    },
    FrenzyBegan,
    ComboEnded {
        length: u32,
    },
    GoldChanged,
    FinaleBegan,
    /// A second of the finale has gone.
    Counted {
        seconds_left: u32,
    },
}

#[derive(Clone, Debug)]
pub struct Rush {
    tuning: &'static Tuning,
    schedule: Schedule,
    field: Field,
    tick: Tick,
    /// How many of the schedule's emoji have appeared.
    launched: usize,
    /// Oldest first. An emoji that has left is kept while a late press could still have seen it.
    flights: Vec<Flight>,
    combo: Combo,
    score: u64,
    accuracy: Accuracy,
    caught: BTreeMap<Emoji, u32>,
    splits: Vec<u64>,
}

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
        let combo = (self.combo.length(), self.combo.longest());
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

    /// An emoji that is still arriving does not count, so waiting for a formation is never dawdling.
    fn has_something_to_catch(&self) -> bool {
        self.flying().any(|flight| flight.role != Role::Spike && self.now() - flight.born >= self.tuning.noticed_after)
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

    /// The time that a player was looking at, `lag_ms` before the tick in progress completes.
    fn seen(&self, lag_ms: u8) -> Millis {
        self.now() + TICK_MS as Millis - Millis::from(lag_ms.min(Press::MAX_LAG_MS))
    }
}

/// What a player can see.
impl Rush {
    pub fn now(&self) -> Millis {
        (self.tick * TICK_MS) as Millis
    }

    /// Rounded up, so that 0 is shown only once the run is over.
    pub fn seconds_left(&self) -> u32 {
        ((self.tuning.length() - self.now()).max(0) as u32).div_ceil(1000)
    }

    pub fn is_finale(&self) -> bool {
        self.seconds_left() <= self.tuning.finale_seconds
    }

    pub fn field(&self) -> Field {
        self.field
    }

    pub fn twist(&self) -> Option<Twist> {
        self.schedule.twist
    }

    /// The kind that gold emoji are of for now.
    pub fn gold(&self) -> Emoji {
        self.schedule.gold_at(self.now() / self.tuning.phase_length)
    }

    pub fn combo(&self) -> &Combo {
        &self.combo
    }

    pub fn accuracy(&self) -> Accuracy {
        self.accuracy
    }

    /// The score at each whole second so far.
    pub fn splits(&self) -> &[u64] {
        &self.splits
    }

    /// How many of each emoji were caught: good ones, then bad ones.
    pub fn caught(&self) -> impl Iterator<Item = (Emoji, u32)> {
        self.caught.iter().map(|(&emoji, &count)| (emoji, count))
    }

    /// The emoji that can be caught now, oldest first.
    pub fn flying(&self) -> impl Iterator<Item = &Flight> {
        self.flights.iter().filter(|flight| flight.is_flying(self.now()))
    }

    /// Those still to appear, soonest first. Nothing that the player does changes them.
    pub fn coming(&self) -> &[Flight] {
        &self.schedule.flights[self.launched..]
    }

    /// Whether the combo's time is running down.
    pub fn is_combo_at_risk(&self) -> bool {
        self.combo.length() > 0 && self.has_something_to_catch()
    }

    /// Ticks until something changes other than steady flight, if the player does nothing. At least 1.
    pub fn ticks_to_next_event(&self) -> Tick {
        let noticed =
            self.flying().map(|flight| flight.born + self.tuning.noticed_after).filter(|_| !self.is_combo_at_risk());
        let exits = self.flying().map(|flight| flight.exit);
        let times = self.coming().first().map(|flight| flight.born).into_iter().chain(exits).chain(noticed);
        let waits = times.filter(|&time| time > self.now()).map(|time| ((time - self.now()) as u32).div_ceil(TICK_MS));
        let timers = self.combo.frenzy().into_iter().chain(self.is_combo_at_risk().then(|| self.combo.time_left()));
        waits.chain(timers.map(|timer| timer.left)).fold(SECOND - self.tick % SECOND, Tick::min).max(1)
    }
}
