//! Musical chairs: too few drop when the music stops, and whoever has one at the bell scores. A barge unseats a sitter.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::toss::Toss;
use crate::world::party::{Deed, Effect, Event, Field, Minigame, Plan, Prop, PropPlace, Round};
use crate::world::{SEATS, SECOND, Seat, Spot, TILE, tenths};
use crate::{Fingerprint, Tick};

const CHAIR: &str = "🪑";

/// In ticks.
const MUSIC: RangeInclusive<i32> = 25..=60;
/// From the drop to the bell.
const SCRAMBLE: Tick = 80;
/// How many drop each time, over and over. A chair is worth a point for each figure that must go without.
const DROPS: [usize; 4] = [3, 2, 3, 1];
const REACH: i32 = tenths(9);
/// How far a chair flies from one who is barged.
const TOSS: i32 = 3 * TILE;

pub static V2: Minigame =
    Minigame { name: "chairs", emoji: CHAIR, seconds: 40, is_for_teams: false, start: Chairs::start };

#[derive(Clone, Copy, Debug, Serialize)]
enum Chair {
    Free(Toss),
    /// It goes wherever its sitter is pushed.
    Taken(Seat),
}

#[derive(Clone, Debug, Serialize)]
struct Chairs {
    /// There are none while the music plays.
    chairs: Vec<Chair>,
    drops: usize,
    /// Ticks until the music stops, or the bell rings.
    left: Tick,
    scores: [u32; SEATS],
}

impl Chairs {
    fn start(_field: &mut Field) -> Box<dyn Round> {
        Box::new(Self { chairs: Vec::new(), drops: 0, left: 2 * SECOND, scores: [0; SEATS] })
    }

    /// Each lands on the emptiest of a few spots, so everybody has to run. The last bell comes with the whistle.
    fn drop_chairs(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        let mut taken = Vec::from(Seat::ALL.map(|seat| field.at(seat)));
        for _ in 0..DROPS[self.drops % DROPS.len()] {
            let room = |spot: &Spot| taken.iter().map(|other| spot.distance_squared(*other)).min();
            let spot = [(); 4].map(|()| field.any_safe_spot()).into_iter().max_by_key(room).unwrap_or_default();
            self.chairs.push(Chair::Free(Toss::between(field.arena.centre(), spot, field)));
            taken.push(spot);
        }
        let is_last = field.left < SCRAMBLE + *MUSIC.end() as Tick + SECOND;
        (self.drops, self.left) = (self.drops + 1, if is_last { field.left.max(1) } else { SCRAMBLE });
        events.push(Event::Effect { at: field.arena.centre(), effect: Effect::Alarm });
    }

    fn ring(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        let points = (SEATS - self.chairs.len()) as u32;
        events.push(Event::Effect { at: field.arena.centre(), effect: Effect::Bell });
        for seat in Seat::ALL {
            if self.is_sitting(seat) {
                self.scores[seat.index()] += points;
                field.tell(seat, Deed::Scored { points }, events);
            } else if field.is_present(seat) {
                field.knock(seat, field.runner(seat).facing, 0, SECOND / 2);
                field.tell(seat, Deed::Slipped, events);
            }
        }
        (self.chairs, self.left) = (Vec::new(), field.dice.within(MUSIC) as Tick);
    }

    fn seat_runners(&mut self, field: &Field, events: &mut Vec<Event>) {
        for index in 0..self.chairs.len() {
            let Chair::Free(mut toss) = self.chairs[index] else { continue };
            let sitter = toss.offer(REACH, field, |seat| !self.is_sitting(seat));
            self.chairs[index] = sitter.map_or(Chair::Free(toss), Chair::Taken);
            sitter.into_iter().for_each(|seat| field.tell(seat, Deed::Took { emoji: CHAIR, from: None }, events));
        }
    }

    fn chair_of(&self, seat: Seat) -> Option<usize> {
        self.chairs.iter().position(|chair| matches!(chair, Chair::Taken(sitter) if *sitter == seat))
    }

    fn is_sitting(&self, seat: Seat) -> bool {
        self.chair_of(seat).is_some()
    }

    fn nearest_chair(&self, seat: Seat, field: &Field) -> Option<Spot> {
        let free = self.chairs.iter().filter_map(|chair| if let Chair::Free(it) = chair { Some(it.to) } else { None });
        free.min_by_key(|&chair| field.at(seat).distance_squared(chair))
    }
}

impl Round for Chairs {
    fn scores(&self) -> [u32; SEATS] {
        self.scores
    }

    fn step(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        self.left -= 1;
        self.seat_runners(field, events);
        match (self.left, self.chairs.is_empty()) {
            (0, true) => self.drop_chairs(field, events),
            (0, false) => self.ring(field, events),
            _ => {}
        }
    }

    fn barge(&mut self, _by: Seat, victim: Seat, field: &mut Field, events: &mut Vec<Event>) {
        self.fall(victim, field, events);
    }

    fn fall(&mut self, seat: Seat, field: &mut Field, _events: &mut Vec<Event>) {
        if let Some(chair) = self.chair_of(seat) {
            self.chairs[chair] = Chair::Free(Toss::new(field.at(seat), TOSS, field));
        }
    }

    /// A thumb that is still held does not walk a sitter off.
    fn pace(&self, seat: Seat) -> i32 {
        if self.is_sitting(seat) { 0 } else { 100 }
    }

    fn plan(&self, seat: Seat, field: &Field) -> Plan {
        let sitter = field.foes(seat).find(|&foe| self.is_sitting(foe));
        match self.nearest_chair(seat, field) {
            _ if self.is_sitting(seat) => Plan::Stay,
            Some(chair) => Plan::GoTo(chair),
            None => sitter.map_or(Plan::GoTo(field.corner(seat, TILE)), Plan::Chase),
        }
    }

    fn props(&self, field: &Field) -> Vec<Prop> {
        let sign = PropPlace::Sign { at: field.arena.centre(), height: TILE, size: tenths(13) };
        let sign = match self.chairs.is_empty() {
            true => Prop::new("🎵", sign),
            false => Prop::new("🔔", sign).urgent(SCRAMBLE.saturating_sub(self.left), SCRAMBLE),
        };
        let place = |chair: &Chair| match *chair {
            Chair::Free(toss) if toss.is_in_the_air() => toss.place(),
            Chair::Free(toss) => PropPlace::Zone { at: toss.to, radius: REACH, seats: [false; SEATS] },
            Chair::Taken(by) => {
                PropPlace::Zone { at: field.at(by), radius: REACH, seats: Seat::ALL.map(|it| it == by) }
            }
        };
        self.chairs.iter().map(|chair| Prop::new(CHAIR, place(chair))).chain([sign]).collect()
    }

    fn target(&self, seat: Seat, field: &Field) -> Option<Spot> {
        let sitter = || field.foes(seat).find(|&foe| self.is_sitting(foe)).map(|foe| field.at(foe));
        self.nearest_chair(seat, field).or_else(sitter).filter(|_| !self.is_sitting(seat))
    }

    fn digest(&self) -> Fingerprint {
        Fingerprint::of(self)
    }
}
