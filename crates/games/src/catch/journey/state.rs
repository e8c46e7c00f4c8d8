use std::collections::BTreeMap;

use super::boss::Boss;
use super::dealer::Dealer;
use super::stage::Stage;
use super::v1::Terms;
use super::{Combo, Event, Flight, Millis, Tuning};
use crate::catch::{Aspect, Bonus, Field, FlightId, Point, Press, SECOND, TICK_MS};
use crate::{Dice, Outcome, Stream, Tick};

#[derive(Clone, Debug)]
pub struct Journey {
    pub(super) tuning: &'static Tuning,
    pub number: u32,
    pub stage: Stage,
    /// Only under version 1, where they stand in for the stage's marks.
    pub(super) terms: Option<Terms>,
    pub(super) dealer: Dealer,
    pub(super) finale: Finale,
    /// For what comes of the player's doing. The dealer has its own.
    pub(super) dice: Dice,
    pub field: Field,
    pub(super) tick: Tick,
    /// The tick at which the clock runs out.
    pub(super) deadline: Tick,
    /// The clock that emoji fly by, which 🚀 and 🐌 speed and slow.
    pub now: Millis,
    /// Those to come too. One that has left is kept while a late press could still have seen it.
    pub(super) flights: Vec<Flight>,
    pub(super) next_id: FlightId,
    pub(super) boss: Option<Boss>,
    /// 🚀 or 🐌, with its ticks left.
    pub(super) boost: Option<(Bonus, Tick)>,
    pub(super) firefly_until: Millis,
    pub hearts: u32,
    /// It has lost a heart, even if a continue has given that back.
    pub is_hurt: bool,
    pub(super) mercy_until: Tick,
    /// Until then, a slide takes nothing.
    pub(super) dazed_until: Tick,
    pub(super) stroke: Stroke,
    pub(super) waste: Waste,
    pub combo: Combo,
    pub(super) score: u32,
    pub(super) marks_passed: u8,
    pub(super) caught: BTreeMap<&'static str, u32>,
    pub(super) dishes: u32,
    /// How many of the present dish's ingredients are in.
    pub(super) ingredients: usize,
    pub continues: u32,
    pub(super) outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finale {
    Awaited,
    /// It begins at this time.
    Dealt(Millis),
    Begun,
    /// The stage has none, or has been continued past it.
    Absent,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Stroke {
    /// What it has touched, and when.
    pub touched: Vec<(FlightId, Millis)>,
    /// Where it last slid to, and when.
    pub finger: Option<(Point, Tick)>,
}

/// What a finger has done since it last touched something good.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Waste {
    /// Each miss counts by its weight.
    pub misses: u32,
    pub slid: u32,
}

impl Journey {
    /// Plays a stage that need not be one of the rules' own.
    pub fn of(tuning: &'static Tuning, number: u32, stage: Stage) -> Self {
        let mut game = Self {
            tuning,
            number,
            terms: None,
            dealer: Dealer::new(stage.seed, tuning.ring_room),
            finale: if stage.finale.is_some() { Finale::Awaited } else { Finale::Absent },
            dice: Dice::new(stage.seed, Stream::Terrain),
            field: Field::new(Aspect::PHONE),
            tick: 0,
            deadline: stage.seconds * SECOND,
            now: 0,
            flights: Vec::new(),
            next_id: 0,
            boss: None,
            boost: None,
            firefly_until: 0,
            hearts: tuning.hearts,
            is_hurt: false,
            mercy_until: 0,
            dazed_until: 0,
            stroke: Stroke::default(),
            waste: Waste::default(),
            combo: Combo::new(tuning, &stage.goal),
            score: 0,
            marks_passed: 0,
            caught: BTreeMap::new(),
            dishes: 0,
            ingredients: 0,
            continues: 0,
            outcome: None,
            stage,
        };
        game.bring_boss();
        game.deal(&mut Vec::new());
        game
    }

    pub(super) fn launch(&mut self, flights: Vec<Flight>) {
        for mut flight in flights {
            flight.id = self.next_id;
            self.flights.push(flight);
            self.next_id += 1;
        }
    }

    /// Returns whether it was lost, and not spared.
    pub(super) fn lose_heart(&mut self, events: &mut Vec<Event>) -> bool {
        if self.tick < self.mercy_until {
            return false;
        }
        (self.hearts, self.is_hurt) = (self.hearts - 1, true);
        self.mercy_until = self.tick + self.tuning.mercy;
        self.combo.end(events);
        true
    }

    /// The time on the flight clock that a player was looking at, `lag_ms` before the tick in progress completes.
    pub(super) fn seen(&self, lag_ms: u8) -> Millis {
        self.now + self.travel_in(TICK_MS) - self.travel_in(lag_ms.min(Press::MAX_LAG_MS).into())
    }

    pub(super) fn travel_in(&self, ms: u32) -> Millis {
        (ms * self.tempo().quarters() / 4) as Millis
    }

    pub(super) fn ticks_left(&self) -> Tick {
        self.deadline.saturating_sub(self.tick)
    }
}
