//! Musical chairs: too few drop when the music stops, and whoever has one at the bell scores. A barge unseats a sitter.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::toss::Toss;
use crate::world::party::{Deed, Effect, Event, Field, Minigame, Plan, Prop, PropPlace, Round};
use crate::world::{SEATS, SECOND, Seat, Spot, TILE, tenths};
use crate::{Fingerprint, Tick};

const CHAIR: &str = "🪑";

/// From one bell to the next. A round is a whole number of these, so the last comes with the whistle.
const TURN: Tick = 9 * SECOND / 2;
/// How many ticks of a turn the music takes.
const MUSIC: RangeInclusive<i32> = 35..=65;
/// How many drop in each turn, over and over. A chair is worth a point for each figure that must go without.
const DROPS: [usize; 4] = [3, 2, 3, 1];
const REACH: i32 = tenths(9);
/// How far a chair flies from one who is barged.
const TOSS: i32 = 3 * TILE;

pub static V2: Minigame = Minigame { name: "chairs", seconds: 36, is_for_teams: false, start: Chairs::start };

#[derive(Clone, Debug, Default, Serialize)]
struct Chairs {
    free: Vec<Toss>,
    /// A chair goes wherever its sitter is pushed.
    sitters: Vec<Seat>,
    /// The tick of this turn at which the music stops.
    drop_at: Tick,
    scores: [u32; SEATS],
}

impl Chairs {
    fn start(_field: &mut Field) -> Box<dyn Round> {
        Box::new(Self { drop_at: *MUSIC.end() as Tick, ..Self::default() })
    }

    /// There are none while the music plays.
    fn count(&self) -> usize {
        self.free.len() + self.sitters.len()
    }

    fn drop_chairs(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        for _ in 0..DROPS[(field.played() / TURN) as usize % DROPS.len()] {
            self.free.push(Toss::to_an_empty_spot(&self.free, field));
        }
        events.push(Event::Effect { at: field.arena.centre(), effect: Effect::Alarm });
    }

    /// Whoever has no chair sits down on the floor.
    fn ring(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        let points = (SEATS - self.count()) as u32;
        events.push(Event::Effect { at: field.arena.centre(), effect: Effect::Bell });
        for seat in Seat::ALL {
            if self.sitters.contains(&seat) {
                self.scores[seat.index()] += points;
                field.tell(seat, Deed::Scored { points }, events);
            } else if field.runner(seat).can_be_barged() {
                field.knock(seat, field.runner(seat).facing, 0, SECOND / 2);
                field.tell(seat, Deed::Slipped, events);
            }
        }
        (self.free, self.sitters, self.drop_at) = (Vec::new(), Vec::new(), field.dice.within(MUSIC) as Tick);
    }

    fn nearest_sitter(&self, seat: Seat, field: &Field) -> Option<Seat> {
        field.foes(seat).find(|foe| self.sitters.contains(foe))
    }
}

impl Round for Chairs {
    fn scores(&self) -> [u32; SEATS] {
        self.scores
    }

    fn step(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        self.free.retain_mut(|chair| {
            let Some(seat) = chair.offer(REACH, field, |seat| !self.sitters.contains(&seat)) else { return true };
            self.sitters.push(seat);
            field.tell(seat, Deed::Took { emoji: CHAIR, from: None }, events);
            false
        });
        match field.played() % TURN {
            0 => self.ring(field, events),
            tick if tick == self.drop_at => self.drop_chairs(field, events),
            _ => {}
        }
    }

    fn barge(&mut self, _by: Seat, victim: Seat, field: &mut Field, events: &mut Vec<Event>) {
        self.fall(victim, field, events);
    }

    fn fall(&mut self, seat: Seat, field: &mut Field, _events: &mut Vec<Event>) {
        if self.sitters.contains(&seat) {
            self.sitters.retain(|&sitter| sitter != seat);
            self.free.push(Toss::new(field.at(seat), TOSS, field));
        }
    }

    /// A thumb that is still held does not walk a sitter off.
    fn pace(&self, seat: Seat) -> i32 {
        if self.sitters.contains(&seat) { 0 } else { 100 }
    }

    fn plan(&self, seat: Seat, field: &Field) -> Plan {
        match Toss::nearest(&self.free, field.at(seat)) {
            _ if self.sitters.contains(&seat) => Plan::Stay,
            Some(chair) => Plan::GoTo(chair),
            None => self.nearest_sitter(seat, field).map_or(Plan::GoTo(field.corner(seat, TILE)), Plan::Chase),
        }
    }

    fn props(&self, field: &Field) -> Vec<Prop> {
        let sign = PropPlace::Sign { at: field.arena.centre(), height: TILE, size: tenths(13) };
        let sign = match self.count() {
            0 => Prop::new("🎵", sign),
            _ => Prop::new("🔔", sign).urgent(field.played() % TURN, TURN),
        };
        let ring = |at, sitter| PropPlace::Zone { at, radius: REACH, seats: Seat::ALL.map(|it| Some(it) == sitter) };
        let free = self.free.iter().map(|it| if it.is_in_the_air() { it.place() } else { ring(it.to, None) });
        let taken = self.sitters.iter().map(|&sitter| ring(field.at(sitter), Some(sitter)));
        free.chain(taken).map(|place| Prop::new(CHAIR, place)).chain([sign]).collect()
    }

    fn target(&self, seat: Seat, field: &Field) -> Option<Spot> {
        let sitter = || self.nearest_sitter(seat, field).map(|sitter| field.at(sitter));
        Toss::nearest(&self.free, field.at(seat)).or_else(sitter).filter(|_| !self.sitters.contains(&seat))
    }

    fn digest(&self) -> Fingerprint {
        Fingerprint::of(self)
    }
}
