mod arenas;
mod bodies;
mod choices;
mod games;
mod matches;
mod moves;
mod powers;

use super::*;
use crate::world::{Angle, Driver, Name, SEATS, SECOND, Seat, Spot, TILE};
use crate::{Dice, Game, Seed, Stream, Tick};

/// Of the square arena.
const SIDE: i32 = 11 * TILE;
const CENTRE: Spot = Spot { x: SIDE as i16 / 2, y: SIDE as i16 / 2 };
const EAST: Angle = Angle(0);
const WEST: Angle = Angle(128);
const A: Seat = Seat::ALL[0];
const B: Seat = Seat::ALL[1];
const C: Seat = Seat::ALL[2];
const D: Seat = Seat::ALL[3];

/// Four people, who stand still unless they are told otherwise.
struct Rig {
    party: Party,
    events: Vec<Event>,
}

impl Rig {
    /// At the start of play in a first round of this game under rules 1, with the bumpers off the middle row.
    fn playing(game: &str) -> Self {
        let mut parties = (0..).map(|seed| Party::new(&rules::V1, seed));
        let mut party = parties.find(|party| party.minigame().name == game).unwrap();
        party.field.arena = Arena::new(&arena::layout::SQUARE, Some((2 * TILE, 2 * TILE)));
        Self::begun(party)
    }

    /// The same under the newest rules, on an arena with no bumpers.
    fn on(arena: &str, game: &str) -> Self {
        let rules = Party::newest_rules();
        let games = GameSet::default().with(rules.games.iter().position(|one| one.name == game).unwrap());
        let mut party = Party::new(rules, 1);
        party.apply(Input { seat: A, order: Order::Choose(Choice { games, ..Choice::default() }) }, &mut Vec::new());
        party.field.arena = Arena::new(rules.arenas.iter().find(|layout| layout.name == arena).unwrap(), None);
        Self::begun(party)
    }

    fn begun(party: Party) -> Self {
        let mut rig = Self { party, events: Vec::new() };
        for seat in Seat::ALL {
            rig.order(seat, Order::Seat(Driver::Human, Name(0)));
        }
        rig.wait(rig.party.left());
        rig
    }

    fn order(&mut self, seat: Seat, order: Order) {
        self.party.apply(Input { seat, order }, &mut self.events);
    }

    fn wait(&mut self, ticks: Tick) {
        (0..ticks).for_each(|_| self.party.step(&mut self.events));
    }

    fn put(&mut self, seat: Seat, at: Spot) {
        self.party.field.runners[seat.index()].at = at;
    }

    fn send_home(&mut self, seat: Seat) {
        self.put(seat, self.party.field.corner(seat, 3 * TILE));
    }

    /// For one tick.
    fn touch(&mut self, by: Seat, other: Seat) {
        self.put(by, self.at(other).shifted(-TILE / 2, 0));
        self.wait(1);
        self.send_home(by);
    }

    fn barge(&mut self, by: Seat, victim: Seat) {
        self.put(by, self.at(victim).shifted(-3 * TILE / 2, 0));
        self.order(by, Order::Dash);
        self.wait(3);
    }

    fn at(&self, seat: Seat) -> Spot {
        self.party.field.at(seat)
    }

    fn scores(&self) -> [u32; SEATS] {
        self.party.round().scores()
    }

    fn carriers(&self) -> Vec<Seat> {
        let carrier = |prop: Prop| if let PropPlace::Carried { by } = prop.place { Some(by) } else { None };
        self.party.round().props(&self.party.field).into_iter().filter_map(carrier).collect()
    }

    fn count(&self, wanted: Deed) -> usize {
        self.events.iter().filter(|event| matches!(event, Event::Deed { deed, .. } if *deed == wanted)).count()
    }
}
