//! Hot potato: pass the bomb by touch before it goes off. Each bang scores for the others.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::world::party::{Deed, Event, Field, Minigame, Plan, Prop, PropPlace, Round};
use crate::world::{SEATS, SECOND, Seat, Spot, TILE};
use crate::{Fingerprint, Tick};

const BOMB: &str = "💣";

pub static V1: Minigame =
    Minigame { name: "potato", seconds: 75, is_for_teams: false, start: |_| Potato::start(&NUMBERS_1) };
const NUMBERS_1: Numbers = Numbers { fuse: 120..=190, lull: 40, pace: 125, fumble: 14, blast: (170, 40) };

pub static V2: Minigame = Minigame { seconds: 45, start: |_| Potato::start(&NUMBERS_2), ..V1 };
const NUMBERS_2: Numbers = Numbers { fuse: 100..=150, lull: 30, blast: (170, 30), ..NUMBERS_1 };

#[derive(Debug)]
struct Numbers {
    /// In ticks.
    fuse: RangeInclusive<i32>,
    /// From a bang to the next bomb.
    lull: Tick,
    /// Its carrier's, in percent.
    pace: i32,
    /// A new carrier cannot pass it for this long.
    fumble: Tick,
    /// The shove and the dizziness of one who is blown up.
    blast: (i32, Tick),
}

#[derive(Clone, Copy, Debug, Serialize)]
struct Bomb {
    carrier: Seat,
    /// It cannot go straight back to this one.
    giver: Option<Seat>,
    fumble: Tick,
}

#[derive(Clone, Debug)]
struct Potato {
    numbers: &'static Numbers,
    bomb: Option<Bomb>,
    /// Ticks until the bomb goes off, or the next one comes.
    timer: Tick,
    scores: [u32; SEATS],
}

impl Potato {
    fn start(numbers: &'static Numbers) -> Box<dyn Round> {
        Box::new(Self { numbers, bomb: None, timer: numbers.lull, scores: [0; SEATS] })
    }

    fn give(&mut self, carrier: Seat, giver: Option<Seat>, field: &Field, events: &mut Vec<Event>) {
        self.bomb = Some(Bomb { carrier, giver, fumble: self.numbers.fumble });
        field.tell(carrier, Deed::Lumbered { emoji: BOMB }, events);
    }

    /// It goes to one of those who are ahead. The last one goes off just before the whistle.
    fn light(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        let most = self.scores.into_iter().max();
        let leaders = Vec::from_iter(Seat::ALL.into_iter().filter(|seat| Some(self.scores[seat.index()]) == most));
        let (carrier, fuse) = (field.dice.pick(&leaders), field.dice.within(self.numbers.fuse.clone()) as Tick);
        let is_last = field.left < fuse + self.numbers.lull + 2 * SECOND;
        self.timer = if is_last { field.left.max(1) } else { fuse };
        self.give(carrier, None, field, events);
    }

    fn go_off(&mut self, carrier: Seat, field: &mut Field, events: &mut Vec<Event>) {
        let ((speed, dizziness), direction) = (self.numbers.blast, field.any_direction());
        (self.bomb, self.timer) = (None, self.numbers.lull);
        field.knock(carrier, direction, speed, dizziness);
        field.tell(carrier, Deed::Blasted, events);
        for seat in field.rivals(carrier) {
            self.scores[seat.index()] += 1;
            field.tell(seat, Deed::Scored { points: 1 }, events);
        }
    }

    fn prey(&self, bomb: Bomb, field: &Field) -> Option<Seat> {
        field.rivals(bomb.carrier).into_iter().find(|&rival| Some(rival) != bomb.giver)
    }
}

impl Round for Potato {
    fn scores(&self) -> [u32; SEATS] {
        self.scores
    }

    fn digest(&self) -> Fingerprint {
        Fingerprint::of(&(self.bomb, self.timer, self.scores))
    }

    fn step(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        self.timer -= 1;
        match &mut self.bomb {
            Some(bomb) if self.timer > 0 => bomb.fumble = bomb.fumble.saturating_sub(1),
            &mut Some(Bomb { carrier, .. }) => self.go_off(carrier, field, events),
            None if self.timer == 0 => self.light(field, events),
            None => {}
        }
    }

    fn touch(&mut self, by: Seat, touched: Seat, field: &mut Field, events: &mut Vec<Event>) {
        if self.bomb.is_some_and(|bomb| bomb.carrier == by && bomb.fumble == 0 && bomb.giver != Some(touched)) {
            self.give(touched, Some(by), field, events);
        }
    }

    fn pace(&self, seat: Seat) -> i32 {
        if self.bomb.is_some_and(|bomb| bomb.carrier == seat) { self.numbers.pace } else { 100 }
    }

    fn plan(&self, seat: Seat, field: &Field) -> Plan {
        match self.bomb {
            Some(bomb) if bomb.carrier == seat => self.prey(bomb, field).map_or(Plan::FleeFromAll, Plan::Chase),
            Some(bomb) => Plan::FleeFrom(bomb.carrier),
            None => Plan::GoTo(field.corner(seat, 3 * TILE)),
        }
    }

    fn props(&self, _field: &Field) -> Vec<Prop> {
        let urgency = 100 - (100 * self.timer / (4 * SECOND)).min(90) as u8;
        Vec::from_iter(
            self.bomb.map(|bomb| Prop { urgency, ..Prop::new(BOMB, PropPlace::Carried { by: bomb.carrier }) }),
        )
    }

    fn target(&self, seat: Seat, field: &Field) -> Option<Spot> {
        Some(field.at(self.prey(self.bomb.filter(|bomb| bomb.carrier == seat)?, field)?))
    }
}
