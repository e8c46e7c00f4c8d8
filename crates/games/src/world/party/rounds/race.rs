//! Race: to the middle, and then round four flags. Banana peels land in the leader's way, and a dash leaps them.

use serde::Serialize;

use super::toss::Toss;
use crate::world::party::{Deed, Event, Field, Minigame, Plan, Prop, PropPlace, Round};
use crate::world::{SEATS, SECOND, Seat, Spot, TILE, tenths};
use crate::{Fingerprint, Tick};

const FLAG: &str = "🚩";
const CHEQUERED: &str = "🏁";
const PEEL: &str = "🍌";

/// In percent of the way from the centre to the sides of the floor.
const FLAGS: [(i32, i32); 4] = [(-64, 68), (-64, -68), (64, -68), (64, 68)];
const FLAG_REACH: i32 = tenths(13);
/// What each leg adds to a score.
const LEG: u32 = 10;
/// A figure is one percent faster for each point that it is behind, up to this.
const SLIPSTREAM: u32 = 30;
const PEEL_GAP: Tick = 2 * SECOND;
const MOST_PEELS: usize = 4;
const PEEL_REACH: i32 = tenths(5);
/// The shove and the dizziness of one who slips.
const SLIP: (i32, Tick) = (45, 26);

pub static V2: Minigame = Minigame { name: "race", seconds: 35, is_for_teams: false, start: Race::start };

#[derive(Clone, Debug, Serialize)]
struct Race {
    course: [(i32, i32); 4],
    /// How many flags each has reached. The first is in the middle, as far from one start as from another.
    reached: [u32; SEATS],
    scores: [u32; SEATS],
    peels: Vec<Toss>,
}

impl Race {
    fn start(field: &mut Field) -> Box<dyn Round> {
        let (first, step) = (field.dice.below(4) as usize, field.dice.pick(&[1, 3]));
        let course = [0, 1, 2, 3].map(|leg| FLAGS[(first + leg * step) % 4]);
        Box::new(Self { course, reached: [0; SEATS], scores: [0; SEATS], peels: Vec::new() })
    }

    fn flag(&self, number: u32, field: &Field) -> Spot {
        let Some(leg) = number.checked_sub(1) else { return field.arena.centre() };
        let (across, down) = self.course[leg as usize % 4];
        field.arena.spot(across, down)
    }

    fn next_flag(&self, seat: Seat, field: &Field) -> Spot {
        self.flag(self.reached[seat.index()], field)
    }

    /// A score never falls, and between two flags it counts the tenths of the way.
    fn advance(&mut self, seat: Seat, field: &Field, events: &mut Vec<Event>) {
        let (index, next) = (seat.index(), self.next_flag(seat, field));
        let (reached, to_go) = (self.reached[index], field.at(seat).distance(next));
        if to_go <= FLAG_REACH {
            (self.reached[index], self.scores[index]) = (reached + 1, LEG * (reached + 1));
            field.tell(seat, Deed::Took { emoji: FLAG, from: None }, events);
        } else if reached > 0 {
            let length = self.flag(reached - 1, field).distance(next).max(to_go);
            self.scores[index] = self.scores[index].max(LEG * reached + LEG * (length - to_go) as u32 / length as u32);
        }
    }

    /// Halfway along the leg that the leader will run next, so there is time to see it.
    fn throw_peel(&mut self, field: &mut Field) {
        let leg = self.reached.into_iter().max().unwrap_or(0);
        let (from, to) = (self.flag(leg, field), self.flag(leg + 1, field));
        let halfway = from.moved(from.toward(to), from.distance(to) / 2);
        let aside = halfway.moved(halfway.toward(field.arena.centre()), field.dice.within(0..=TILE));
        self.peels.push(Toss::between(field.arena.centre(), aside, field));
        if self.peels.len() > MOST_PEELS {
            self.peels.remove(0);
        }
    }
}

impl Round for Race {
    fn scores(&self) -> [u32; SEATS] {
        self.scores
    }

    fn step(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        for seat in Seat::ALL.into_iter().filter(|&seat| field.is_present(seat)) {
            self.advance(seat, field, events);
        }
        if field.left.is_multiple_of(PEEL_GAP) {
            self.throw_peel(field);
        }
        self.peels.retain_mut(|peel| {
            let can_slip = |seat| field.runner(seat).dashing == 0 && field.runner(seat).can_be_barged();
            let Some(seat) = peel.offer(PEEL_REACH, field, can_slip) else { return true };
            field.knock(seat, field.runner(seat).facing, SLIP.0, SLIP.1);
            field.tell(seat, Deed::Slipped, events);
            false
        });
    }

    fn pace(&self, seat: Seat) -> i32 {
        let lead = self.scores.into_iter().max().unwrap_or(0) - self.scores[seat.index()];
        100 + lead.min(SLIPSTREAM) as i32
    }

    fn plan(&self, seat: Seat, field: &Field) -> Plan {
        Plan::GoTo(self.next_flag(seat, field))
    }

    fn props(&self, field: &Field) -> Vec<Prop> {
        let flag_of = |reached: u32| if reached == 0 { 0 } else { (reached - 1) % 4 + 1 };
        let flag = |number| {
            let (at, seats) = (self.flag(number, field), self.reached.map(|reached| flag_of(reached) == number));
            let emoji = if number == 4 { CHEQUERED } else { FLAG };
            Prop::new(emoji, PropPlace::Zone { at, radius: FLAG_REACH, seats })
        };
        let flags = (if self.reached.contains(&0) { 0 } else { 1 }..=4).map(flag);
        flags.chain(self.peels.iter().map(|peel| Prop::new(PEEL, peel.place()))).collect()
    }

    fn target(&self, seat: Seat, field: &Field) -> Option<Spot> {
        Some(self.next_flag(seat, field))
    }

    fn digest(&self) -> Fingerprint {
        Fingerprint::of(self)
    }
}
