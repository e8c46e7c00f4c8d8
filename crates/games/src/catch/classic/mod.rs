//! Classic: emoji rise, and the player taps the good ones before the bar drains.

mod bar;
mod bonus;
mod clock;
mod flight;
mod press;
mod spawner;
#[cfg(test)]
mod tests;
mod tuning;
mod v1;

use std::collections::BTreeMap;

pub use bar::Bar;
pub use clock::Travel;
pub use flight::{Flight, Size};
use serde::{Deserialize, Serialize};
pub use tuning::Tuning;

use self::bonus::Bonuses;
use self::clock::FlightClock;
use self::spawner::Spawner;
use super::{Aspect, Bonus, Emoji, Field, FlightId, Level, Point, Press, SECOND, Tempo, Timer, Worth};
use crate::{CatchMode, Daily, Fingerprint, Game, InputRole, Mode, ModeId, Outcome, Seed, Tick, daily_seed};
use ts_rs::TS;

pub static MODE: Mode = Mode {
    daily: Some(Daily { seed: |day| daily_seed(0, day), rules_from: &[0], medals: [1_000, 50_000, 10_000_000] }),
    has_continue: true,
    has_board: true,
    can_lose_points: true,
    ..Mode::of::<Catch>(ModeId::Catch(CatchMode::Classic), "classic")
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Press(Press),
    Resize(Aspect),
    /// Takes a lost run up again.
    Continue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "CatchEvent")]
pub enum Event {
    Spawned { size: Size },
    Caught { id: FlightId, at: Point, points: u64, worth: Worth },
    Stung { id: FlightId, at: Point, lost: u64 },
    Collected { id: FlightId, at: Point, bonus: Bonus },
    Vaporised { id: FlightId, at: Point },
    Missed { at: Point },
    LevelUp,
}

#[derive(Clone, Debug)]
pub struct Catch {
    tuning: &'static Tuning,
    field: Field,
    clock: FlightClock,
    spawner: Spawner,
    /// Oldest first. An emoji that has left is kept while a late press could still have seen it.
    flights: Vec<Flight>,
    bonuses: Bonuses,
    level: Level,
    /// Ticks since the level began or was continued.
    level_age: Tick,
    bar: Bar,
    score: u64,
    caught: BTreeMap<Emoji, u32>,
    continues: u32,
    outcome: Option<Outcome>,
}

impl Game for Catch {
    type Tuning = Tuning;
    type Input = Input;
    type Event = Event;

    const TICKS_PER_SECOND: u32 = SECOND;
    const RULES: &'static [Tuning] = &[tuning::V1];

    fn new(tuning: &'static Tuning, seed: Seed) -> Self {
        Self {
            tuning,
            field: Field::new(Aspect::PHONE),
            clock: FlightClock::default(),
            spawner: Spawner::new(tuning, seed),
            flights: Vec::new(),
            bonuses: Bonuses::default(),
            level: Level::FIRST,
            level_age: 0,
            bar: tuning.starting_bar,
            score: 0,
            caught: BTreeMap::new(),
            continues: 0,
            outcome: None,
        }
    }

    fn apply(&mut self, input: Input, events: &mut Vec<Event>) {
        match (input, self.outcome) {
            (Input::Resize(aspect), _) => self.field = Field::new(aspect),
            (Input::Press(press), None) => self.press(press, events),
            (Input::Continue, Some(Outcome::Lost)) => self.continue_run(),
            (Input::Press(_) | Input::Continue, _) => {}
        }
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.fly();
        self.spawn(events);
        self.drain_bar();
        self.count_down();
        self.judge();
    }

    fn role(input: Input) -> InputRole {
        match input {
            Input::Press(_) | Input::Resize(_) => InputRole::MayScore,
            Input::Continue => InputRole::Continues,
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn digest(&self) -> Fingerprint {
        (self.tuning.digest)(self)
    }
}

/// The rules of one tick.
impl Catch {
    fn fly(&mut self) {
        self.clock.advance(self.tempo());
        let oldest_press = self.clock.before_next_tick(Press::MAX_LAG_MS, self.tempo());
        self.flights.retain(|flight| flight.exit() > oldest_press);
    }

    fn spawn(&mut self, events: &mut Vec<Event>) {
        if self.bonuses.is_bursting(self.tuning) || self.spawner.is_due_after_tick(self.tempo()) {
            let flight = self.spawner.launch(self.tuning, self.level, self.score, self.clock.now());
            events.push(Event::Spawned { size: flight.size });
            self.flights.push(flight);
        }
    }

    fn drain_bar(&mut self) {
        self.bar.drain(self.drain_per_tick());
    }

    fn count_down(&mut self) {
        self.level_age += 1;
        self.bonuses.count_down();
    }

    fn judge(&mut self) {
        if self.bar == Bar::EMPTY {
            self.outcome = Some(Outcome::Lost);
        } else if self.victory_lap().is_some_and(|lap| lap.left == 0) {
            self.outcome = Some(Outcome::Won);
        }
    }

    fn begin_level(&mut self, level: Level) {
        self.level = level;
        self.level_age = 0;
        self.bar = self.tuning.starting_bar;
    }

    fn continue_run(&mut self) {
        self.outcome = None;
        self.continues += 1;
        self.flights.clear();
        self.bonuses = Bonuses::default();
        self.begin_level(self.level);
    }
}

/// What a player can see.
impl Catch {
    pub fn field(&self) -> Field {
        self.field
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// The last level of these rules. Newer rules may go on to [`Level::LAST`].
    pub fn last_level(&self) -> Level {
        self.tuning.last_level
    }

    pub fn next_level(&self) -> Option<Level> {
        self.level.next().filter(|&next| next <= self.last_level())
    }

    /// The tempo without any bonus.
    pub fn level_tempo(&self) -> Tempo {
        self.tuning.tempo(self.level)
    }

    pub fn bar(&self) -> Bar {
        self.bar
    }

    pub fn continues(&self) -> u32 {
        self.continues
    }

    /// How many of each emoji were caught: good ones in level order, then bonuses, then bad ones.
    pub fn caught(&self) -> impl Iterator<Item = (Emoji, u32)> {
        self.caught.iter().map(|(&emoji, &count)| (emoji, count))
    }

    pub fn tempo(&self) -> Tempo {
        self.level_tempo().times(self.bonuses.tempo(self.tuning))
    }

    pub fn travel(&self) -> Travel {
        self.clock.now()
    }

    /// The emoji that can be caught now, oldest first.
    pub fn flying(&self) -> impl Iterator<Item = &Flight> {
        self.flights.iter().filter(|flight| flight.is_flying(self.clock.now()))
    }

    pub fn bonus_timers(&self) -> impl Iterator<Item = (Bonus, Timer)> {
        self.bonuses.timers(self.tuning)
    }

    pub fn victory_lap(&self) -> Option<Timer> {
        let total = self.tuning.victory_lap;
        (self.level == self.last_level()).then(|| Timer { left: total.saturating_sub(self.level_age), total })
    }

    /// What the coming tick takes from the bar.
    pub fn drain_per_tick(&self) -> Bar {
        if self.level == self.last_level() || self.level_age < self.tuning.grace {
            return Bar::EMPTY;
        }
        self.tuning.drain_per_tick(self.level, self.tempo())
    }

    /// Ticks until something changes other than steady flight and drain, if the player does nothing. At least 1.
    /// The bar passing a whole number counts, so a page that sleeps this long never shows a stale value.
    pub fn ticks_to_next_event(&self) -> Tick {
        let tempo = self.tempo();
        let spawn = if self.bonuses.is_bursting(self.tuning) { 1 } else { self.spawner.ticks_until_due(tempo) };
        let exits = self.flying().map(|flight| tempo.ticks_to_cover(flight.exit() - self.clock.now()));
        let timers = self.bonus_timers().map(|(_, timer)| timer).chain(self.victory_lap()).map(|timer| timer.left);
        let grace = self.tuning.grace.checked_sub(self.level_age).filter(|&left| left > 0);
        let whole_point = self.bar.ticks_to_next_whole_point(self.drain_per_tick());
        exits.chain(timers).chain(grace).chain(whole_point).fold(spawn, Tick::min).max(1)
    }
}
