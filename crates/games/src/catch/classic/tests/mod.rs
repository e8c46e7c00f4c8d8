mod bonuses;
mod presses;
mod progress;
mod properties;
mod spawning;

use super::*;
use crate::Tick;
use crate::catch::{Bonus, Emoji, Hazard, Kind, Point, TICK_MS, Tempo, Timer};

const MIDDLE: i32 = 500;

fn at_level(number: i32) -> Catch {
    let mut game = Catch::new(&tuning::V1, 7);
    game.begin_level(Level::new(number));
    game
}

fn good(level: i32) -> Emoji {
    Emoji::Good(Level::new(level))
}

const SKULL: Emoji = Emoji::Bad(Hazard::Skull);

impl Catch {
    /// Puts a small emoji worth 4 base points a quarter of the way up the field.
    fn place(&mut self, emoji: Emoji, lane: i32) -> Flight {
        let flight = Flight {
            id: 1_000_000 + self.flights.len() as u32,
            emoji,
            size: Size(10),
            radius: self.tuning.radius(Size(10)),
            born: self.travel() - Travel::from_ms(1000),
            duration: Travel::from_ms(4000),
            base: 4,
            lane,
            sway: 0,
            phase: 0,
        };
        self.flights.push(flight);
        flight
    }

    fn tap(&mut self, at: Point, lag_ms: u8) -> Vec<Event> {
        let mut events = Vec::new();
        self.apply(Input::Press(Press { at, lag_ms }), &mut events);
        events
    }

    fn tap_beside(&mut self, flight: Flight, dx: i32) -> Vec<Event> {
        let centre = flight.centre(self.field, self.travel());
        self.tap(Point { x: centre.x + dx, ..centre }, TICK_MS as u8)
    }

    fn catch(&mut self, emoji: Emoji) -> Vec<Event> {
        let flight = self.place(emoji, MIDDLE);
        self.tap_beside(flight, 0)
    }

    fn wait(&mut self, ticks: Tick) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            if self.outcome.is_none() {
                self.step(&mut events);
            }
        }
        events
    }

    /// Waits with the bar held up, and counts what spawns.
    fn spawns_in(&mut self, ticks: Tick) -> usize {
        let mut spawns = 0;
        for _ in 0..ticks {
            self.bar = Bar::points(50);
            spawns += self.wait(1).len();
        }
        spawns
    }
}
