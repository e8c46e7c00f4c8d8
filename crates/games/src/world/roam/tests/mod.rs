mod animals;
mod bots;
mod checkpoints;
mod fighting;
mod gestures;
mod items;
mod lives;
mod properties;
mod walking;

use super::*;
use crate::world::{Angle, Controls, SEATS, TILE, tenths};

const ME: Seat = Seat::ALL[0];
const FOE: Seat = Seat::ALL[1];
const MIDDLE: Spot = Spot { x: (WIDTH / 2) as i16, y: (HEIGHT / 2) as i16 };
const EAST: Angle = Angle(0);
const TUNING: &Tuning = &World::RULES[0];
static BARREN: Tuning = Tuning { ponds: 0, groves: 0, rocks: 0, animals: 0, food: 0, weapons: 0, clothes: 0, ..v1::V1 };

/// An empty meadow, with the player in the middle and the others far off. Nobody is shielded.
struct Meadow {
    world: World,
    events: Vec<Event>,
}

impl Meadow {
    fn new() -> Self {
        let mut meadow = Self { world: World::new(&BARREN, 1), events: Vec::new() };
        for seat in Seat::ALL {
            meadow.put(seat, Spot::new(TILE * (1 + 2 * seat.index() as i32), TILE));
            meadow.status(seat).shielded_until = 0;
        }
        meadow.put(ME, MIDDLE);
        meadow
    }

    /// The foe stands this far east of the player, who has this weapon.
    fn duel(weapon: Weapon, distance: i32) -> Self {
        let mut meadow = Self::new();
        meadow.put(FOE, MIDDLE.shifted(distance, 0));
        (meadow.status(ME).weapon, meadow.status(ME).ammo) = (weapon, TUNING.arms(weapon).ammo);
        meadow
    }

    fn put(&mut self, seat: Seat, at: Spot) {
        let figure = &mut self.world.figures[seat.index()];
        (figure.body.at, figure.trail) = (at, trail::Trail::new(at));
    }

    fn plant(&mut self, terrain: Terrain, at: Spot, radius: i32) {
        self.world.map.obstacles.push(Obstacle { terrain, at, radius });
    }

    fn status(&mut self, seat: Seat) -> &mut Status {
        &mut self.world.figures[seat.index()].status
    }

    fn at(&self, seat: Seat) -> Spot {
        self.world.figure(seat).body.at
    }

    fn order(&mut self, seat: Seat, order: Order) {
        self.world.apply(Input { seat, order }, &mut self.events);
    }

    fn walk(&mut self, seat: Seat, direction: Angle) {
        self.order(seat, Order::Hold(Controls { walk: Some(direction), ..Controls::default() }));
    }

    fn hold_attack(&mut self, aim: Angle) {
        self.order(ME, Order::Hold(Controls { walk: None, aim, attack: true }));
    }

    /// One attack, and time for it to land.
    fn strike(&mut self, aim: Angle) {
        self.hold_attack(aim);
        self.wait(1);
        self.order(ME, Order::Hold(Controls::default()));
        self.wait(SECOND);
    }

    fn wait(&mut self, ticks: Tick) {
        for _ in 0..ticks {
            self.world.step(&mut self.events);
        }
    }

    fn count(&self, is_wanted: impl Fn(Happening) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(event.what)).count()
    }

    fn things(&self) -> Vec<Thing> {
        self.world.items.iter().map(|item| item.thing).collect()
    }
}
