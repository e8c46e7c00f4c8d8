//! Roam: four figures forage, hunt and bonk each other in a meadow.
//!
//! The rules do not know who is playing. People and [`Bot`]s alike send [`Input`]s.

mod animal;
mod beast;
mod bot;
mod checkpoint;
mod delta;
mod event;
mod figure;
mod gesture;
mod input;
mod item;
mod map;
mod pool;
mod rules;
mod shot;
mod snapshot;
mod state;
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
pub use input::{Input, Order};
pub use item::{Food, Garment, Item, Thing};
pub use map::{HEIGHT, Map, Obstacle, RADIUS, SIGHT, Terrain, WIDTH};
pub use pool::Id;
pub use shot::Shot;
pub use snapshot::Snapshot;
pub use state::World;
pub use trail::MAX_LAG;
pub use tuning::{Arms, Tuning};
pub use weapon::Weapon;

use self::beast::Beast;
use self::pool::Pool;
use super::{Driver, Name, SECOND, Seat, Spot};
use crate::{Dice, Fingerprint, Game, InputRole, Mode, ModeId, Outcome, Playback, Seed, Stream, Tick, WorldMode};

pub static MODE: Mode = Mode {
    longest_replay: 12 * 60,
    playback: Playback::FromCheckpoint,
    ..Mode::of::<World>(ModeId::World(WorldMode::Roam), "roam")
};

impl Game for World {
    type Tuning = Tuning;
    type Input = Input;
    type Event = Event;

    const TICKS_PER_SECOND: u32 = SECOND;
    const RULES: &'static [Tuning] = &[v1::V1];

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

    fn role(_: Input) -> InputRole {
        InputRole::Steers
    }

    /// The first seat's, in its present life.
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
