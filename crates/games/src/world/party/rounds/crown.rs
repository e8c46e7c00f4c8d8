//! Crown: hold it longest. A touch steals it, and a barge knocks it off.

use serde::Serialize;

use super::toss::Toss;
use crate::world::party::{Deed, Event, Field, Minigame, Plan, Prop, PropPlace, Round};
use crate::world::{SEATS, SECOND, Seat, Spot, tenths};
use crate::{Fingerprint, Tick};

const CROWN: &str = "👑";

pub static V1: Minigame =
    Minigame { name: "crown", seconds: 60, is_for_teams: false, start: |field| Crown::start(field, &NUMBERS_1) };
const NUMBERS_1: Numbers = Numbers { pace: 88, safety: 40, reach: tenths(7), toss: tenths(25), theft: (70, 15) };

pub static V2: Minigame = Minigame { seconds: 35, start: |field| Crown::start(field, &NUMBERS_2), ..V1 };
const NUMBERS_2: Numbers = Numbers { reach: tenths(8), ..NUMBERS_1 };

#[derive(Debug)]
struct Numbers {
    /// Its wearer's, in percent.
    pace: i32,
    /// A new wearer cannot lose it for this long.
    safety: Tick,
    reach: i32,
    toss: i32,
    /// The shove and the dizziness of one who is robbed.
    theft: (i32, Tick),
}

#[derive(Clone, Copy, Debug, Serialize)]
enum State {
    Loose(Toss),
    Worn { by: Seat, safe: Tick },
}

#[derive(Clone, Debug)]
struct Crown {
    numbers: &'static Numbers,
    state: State,
    worn_for: [Tick; SEATS],
}

impl Crown {
    fn start(field: &Field, numbers: &'static Numbers) -> Box<dyn Round> {
        Box::new(Self { numbers, state: State::Loose(Toss::lying(field.arena.centre())), worn_for: [0; SEATS] })
    }

    fn give(&mut self, seat: Seat, from: Option<Seat>, field: &Field, events: &mut Vec<Event>) {
        self.state = State::Worn { by: seat, safe: self.numbers.safety };
        field.tell(seat, Deed::Took { emoji: CROWN, from }, events);
    }

    fn can_lose_it(&self, seat: Seat) -> bool {
        matches!(self.state, State::Worn { by, safe: 0 } if by == seat)
    }
}

impl Round for Crown {
    /// In whole seconds.
    fn scores(&self) -> [u32; SEATS] {
        self.worn_for.map(|ticks| ticks / SECOND)
    }

    fn digest(&self) -> Fingerprint {
        Fingerprint::of(&(self.state, self.worn_for))
    }

    fn step(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        match &mut self.state {
            State::Worn { by, safe } => {
                *safe = safe.saturating_sub(1);
                self.worn_for[by.index()] += 1;
                if self.worn_for[by.index()].is_multiple_of(SECOND) {
                    field.tell(*by, Deed::Scored { points: 1 }, events);
                }
            }
            State::Loose(toss) => {
                if let Some(seat) = toss.offer(self.numbers.reach, field, |_| true) {
                    self.give(seat, None, field, events);
                }
            }
        }
    }

    fn touch(&mut self, by: Seat, touched: Seat, field: &mut Field, events: &mut Vec<Event>) {
        if self.can_lose_it(touched) && field.runner(by).dizzy == 0 {
            let (speed, dizziness) = self.numbers.theft;
            field.knock(touched, field.at(by).toward(field.at(touched)), speed, dizziness);
            self.give(by, Some(touched), field, events);
        }
    }

    fn barge(&mut self, _by: Seat, victim: Seat, field: &mut Field, _events: &mut Vec<Event>) {
        if self.can_lose_it(victim) {
            self.state = State::Loose(Toss::new(field.at(victim), self.numbers.toss, field));
        }
    }

    fn fall(&mut self, seat: Seat, field: &mut Field, _events: &mut Vec<Event>) {
        if matches!(self.state, State::Worn { by, .. } if by == seat) {
            self.state = State::Loose(Toss::new(field.at(seat), self.numbers.toss, field));
        }
    }

    fn pace(&self, seat: Seat) -> i32 {
        if matches!(self.state, State::Worn { by, .. } if by == seat) { self.numbers.pace } else { 100 }
    }

    fn plan(&self, seat: Seat, _field: &Field) -> Plan {
        match self.state {
            State::Loose(toss) => Plan::GoTo(toss.to),
            State::Worn { by, .. } if by == seat => Plan::FleeFromAll,
            State::Worn { by, .. } => Plan::Chase(by),
        }
    }

    fn props(&self, _field: &Field) -> Vec<Prop> {
        let place = match self.state {
            State::Loose(toss) => toss.place(),
            State::Worn { by, .. } => PropPlace::Carried { by },
        };
        vec![Prop::new(CROWN, place)]
    }

    fn target(&self, seat: Seat, field: &Field) -> Option<Spot> {
        match self.state {
            State::Loose(toss) => Some(toss.to),
            State::Worn { by, .. } => (by != seat).then(|| field.at(by)),
        }
    }
}
