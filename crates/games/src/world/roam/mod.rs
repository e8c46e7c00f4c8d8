//! Roam: four figures forage, hunt and bonk each other in a meadow.
//!
//! The rules do not know who is playing. People and [`Bot`]s alike send [`Input`]s.

mod animal;
mod bot;
mod checkpoint;
mod delta;
mod event;
mod figure;
mod gesture;
mod item;
mod lives;
mod map;
mod pool;
mod snapshot;
#[cfg(test)]
mod tests;
mod trail;
mod tuning;
mod v1;
mod weapon;

pub use animal::{Animal, Gait, Species};
pub use bot::Bot;
pub use delta::{Delta, Update};
pub use event::{Blow, Event, Happening};
pub use figure::{Body, Figure, MAX_HEARTS, Status};
pub use gesture::{Face, Gesture, Motif, Stamp};
pub use item::{Food, Garment, Item, Thing};
pub use map::{HEIGHT, Map, Obstacle, RADIUS, Terrain, WIDTH};
pub use pool::Id;
use serde::{Deserialize, Serialize};
pub use snapshot::Snapshot;
pub use trail::MAX_LAG;
pub use tuning::{Arms, Tuning};
pub use weapon::{Shot, Weapon};

use self::animal::Beast;
use self::pool::Pool;
use super::{Controls, Driver, Name, SEATS, SECOND, Seat, Spot, TILE};
use crate::{Dice, Fingerprint, Game, InputRole, Mode, ModeId, Outcome, Playback, Seed, Stream, Tick, WorldMode};

pub static MODE: Mode = Mode {
    longest_replay: 12 * 60,
    playback: Playback::FromCheckpoint,
    ..Mode::of::<World>(ModeId::World(WorldMode::Roam), "roam")
};

/// Every screen shows the area of a square that reaches this far each way. A bot sees no further.
pub const SIGHT: i32 = 7 * TILE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub seat: Seat,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// They stay held until the next.
    Hold(Controls),
    Gesture(Gesture),
    /// How many ticks old the player's picture is. More than [`MAX_LAG`] counts as that.
    Lag(u8),
    /// A new figure takes the seat.
    Seat(Driver),
    /// Its player is away. No room gives this order, but stored replays have it.
    Shelter,
    /// Shields it for this many more ticks. This and the next come only from a room that people leave and join.
    Shield(u8),
    EraseStamps,
}

#[derive(Clone, Debug)]
pub struct World {
    tuning: &'static Tuning,
    map: Map,
    tick: Tick,
    dice: Dice,
    figures: [Figure; SEATS],
    animals: Pool<Beast>,
    items: Pool<Item>,
    shots: Pool<Shot>,
    stamps: Pool<Stamp>,
}

impl Game for World {
    type Tuning = Tuning;
    type Input = Input;
    type Event = Event;

    const TICKS_PER_SECOND: u32 = SECOND;
    const RULES: &'static [Tuning] = &[tuning::V1];

    /// Every seat starts as a bot's.
    fn new(tuning: &'static Tuning, seed: Seed) -> Self {
        let mut world = Self {
            tuning,
            map: Map::new(tuning, seed),
            tick: 0,
            dice: Dice::new(seed, Stream::Spawns),
            figures: Seat::ALL.map(|_| Figure::new(Driver::Bot, Name(0), Spot::default(), tuning.hearts, 0)),
            animals: Pool::new(),
            items: Pool::new(),
            shots: Pool::new(),
            stamps: Pool::new(),
        };
        for seat in Seat::ALL {
            let name = world.unused_name();
            world.figures[seat.index()] = world.fresh_figure(seat, Driver::Bot, name);
        }
        for _ in 0..tuning.food.max(tuning.animals) {
            world.grow_items();
            world.let_animals_in();
        }
        world
    }

    fn apply(&mut self, Input { seat, order }: Input, events: &mut Vec<Event>) {
        match order {
            Order::Hold(controls) => self.figures[seat.index()].controls = controls,
            Order::Lag(ticks) => self.figures[seat.index()].lag = ticks,
            Order::Gesture(gesture) => self.gesture(seat, gesture, events),
            Order::Seat(driver) => self.seat(seat, driver, events),
            Order::Shelter => self.shelter(seat),
            Order::Shield(ticks) => self.figures[seat.index()].status.shielded_until = self.tick + Tick::from(ticks),
            Order::EraseStamps => self.stamps.retain(|stamp| stamp.by != seat),
        }
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.tick += 1;
        self.bring_back_the_fallen(events);
        self.move_figures();
        self.doze();
        self.move_animals();
        self.attack(events);
        self.fly_shots(events);
        self.pick_up_items(events);
        self.tend_items();
        self.let_animals_in();
    }

    /// The first seat's, in its present life.
    fn role(_: Input) -> InputRole {
        InputRole::Steers
    }

    fn score(&self) -> u64 {
        self.figure(Seat::FIRST).status.score.into()
    }

    /// The meadow goes on for ever.
    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn digest(&self) -> Fingerprint {
        Fingerprint::of_bytes(&self.checkpoint())
    }
}

impl World {
    pub fn rules_version(&self) -> u8 {
        self.tuning.version
    }

    pub fn tuning(&self) -> &'static Tuning {
        self.tuning
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn tick(&self) -> Tick {
        self.tick
    }

    pub fn figure(&self, seat: Seat) -> &Figure {
        &self.figures[seat.index()]
    }

    fn standing(&self) -> impl Iterator<Item = (Seat, &Figure)> {
        Seat::ALL.into_iter().zip(&self.figures).filter(|(_, figure)| figure.status.is_standing())
    }

    fn move_figures(&mut self) {
        for figure in &mut self.figures {
            let controls = if figure.status.is_standing() { figure.controls } else { figure.body.limp() };
            figure.body = figure.body.after_tick(controls, &self.map, self.tuning);
            figure.trail.extend(figure.body.at);
        }
    }

    fn doze(&mut self) {
        for Figure { controls, idle_for, status, .. } in &mut self.figures {
            *idle_for = if controls.walk.is_some() || controls.attack { 0 } else { idle_for.saturating_add(1) };
            status.is_asleep = *idle_for >= self.tuning.dozes_after;
        }
    }

    fn award(&mut self, seat: Seat, points: u32) {
        let status = &mut self.figures[seat.index()].status;
        status.score = status.score.saturating_add(points);
    }

    fn tell(&self, seat: Seat, what: Happening, events: &mut Vec<Event>) {
        events.push(Event { seat, at: self.figure(seat).body.at, what });
    }
}
