//! Paint: cover the most ground. A figure colours each tile that it crosses, and a barge or a pot makes a splash.

use super::toss::Toss;
use crate::world::party::{Deed, Event, Field, Minigame, Plan, Prop, Round, Tile};
use crate::world::{SEATS, SECOND, Seat, Spot, TILE, tenths};
use crate::{Fingerprint, Tick};

const POT: &str = "🎨";

pub static V1: Minigame =
    Minigame { name: "paint", seconds: 60, is_for_teams: false, start: |field| Paint::start(&NUMBERS_1, field) };
const NUMBERS_1: Numbers = Numbers { splash: tenths(11), drying: 0, pots: None, stride: 3 * TILE };

pub static V2: Minigame = Minigame { seconds: 30, start: |field| Paint::start(&NUMBERS_2, field), ..V1 };
const NUMBERS_2: Numbers = Numbers {
    splash: tenths(9),
    drying: SECOND,
    pots: Some(Pots { gap: 3 * SECOND / 2, most: 3, reach: tenths(9), splash: tenths(20), lure: 5 * TILE }),
    stride: 4 * TILE,
};

/// A splash is given by its radius.
#[derive(Debug)]
struct Numbers {
    splash: i32,
    /// A step cannot cover paint that is fresher than this, so treading on somebody's heels gains nothing.
    drying: Tick,
    pots: Option<Pots>,
    /// How far ahead a bot aims. It dashes on a long way.
    stride: i32,
}

#[derive(Debug)]
struct Pots {
    gap: Tick,
    /// No more come while this many lie about.
    most: usize,
    reach: i32,
    splash: i32,
    /// One that is this near is worth going for.
    lure: i32,
}

#[derive(Clone, Debug)]
struct Paint {
    numbers: &'static Numbers,
    owners: Vec<Option<Seat>>,
    /// For each tile, the tick of the round from which it is dry.
    dry_from: Vec<Tick>,
    /// Tiles that have gone from the floor still count for whoever had them.
    kept: [u32; SEATS],
    pots: Vec<Toss>,
}

impl Paint {
    fn start(numbers: &'static Numbers, field: &Field) -> Box<dyn Round> {
        let tiles = field.arena.tiles().len();
        Box::new(Self {
            numbers,
            owners: vec![None; tiles],
            dry_from: vec![0; tiles],
            kept: [0; SEATS],
            pots: Vec::new(),
        })
    }

    fn tread(&mut self, seat: Seat, field: &Field) {
        let Some(tile) = field.arena.tile_at(field.at(seat)).filter(|_| field.runner(seat).dizzy == 0) else { return };
        if self.owners[tile] == Some(seat) || self.dry_from[tile] <= field.played() {
            (self.owners[tile], self.dry_from[tile]) = (Some(seat), field.played() + self.numbers.drying);
        }
    }

    fn splash(&mut self, by: Seat, at: Spot, radius: i32, field: &Field, events: &mut Vec<Event>) {
        let floor = field.arena.tiles().filter(|&tile| field.arena.tile(tile) != Tile::Pit);
        let splashed = floor.filter(|&tile| field.arena.middle(tile).is_within(radius, at));
        let points = splashed.filter(|&tile| self.owners[tile].replace(by) != Some(by)).count() as u32;
        if points > 0 {
            field.tell(by, Deed::Scored { points }, events);
        }
    }

    fn tend_pots(&mut self, pots: &Pots, field: &mut Field, events: &mut Vec<Event>) {
        if self.pots.len() < pots.most && field.left.is_multiple_of(pots.gap) {
            self.pots.push(Toss::to_an_empty_spot(&self.pots, field));
        }
        for mut pot in std::mem::take(&mut self.pots) {
            match pot.offer(pots.reach, field, |_| true) {
                Some(seat) => self.splash(seat, pot.to, pots.splash, field, events),
                None => self.pots.push(pot),
            }
        }
    }
}

impl Round for Paint {
    fn scores(&self) -> [u32; SEATS] {
        let mut scores = self.kept;
        self.owners.iter().flatten().for_each(|owner| scores[owner.index()] += 1);
        scores
    }

    fn digest(&self) -> Fingerprint {
        Fingerprint::of(&(&self.owners, &self.dry_from, self.kept, &self.pots))
    }

    fn step(&mut self, field: &mut Field, events: &mut Vec<Event>) {
        for (tile, owner) in self.owners.iter_mut().enumerate() {
            if let Some(owner) = owner.take_if(|_| field.arena.tile(tile) == Tile::Pit) {
                self.kept[owner.index()] += 1;
            }
        }
        for seat in field.seats() {
            self.tread(seat, field);
        }
        if let Some(pots) = &self.numbers.pots {
            self.tend_pots(pots, field, events);
        }
    }

    fn barge(&mut self, by: Seat, victim: Seat, field: &mut Field, events: &mut Vec<Event>) {
        self.splash(by, field.at(victim), self.numbers.splash, field, events);
    }

    /// It takes whichever of eight ways has the most to gain, unless there is a pot to get or a rival to splash.
    fn plan(&self, seat: Seat, field: &Field) -> Plan {
        if let Some(pot) = self.target(seat, field) {
            return Plan::GoTo(pot);
        }
        let (runner, nearest) = (field.runner(seat), field.rivals(seat)[0]);
        let is_in_reach = runner.at.is_within(2 * TILE, field.at(nearest)) && field.runner(nearest).can_be_barged();
        if is_in_reach && runner.can_dash() {
            return Plan::Chase(nearest);
        }
        let is_gain = |at: Spot| {
            field.arena.is_safe(at) && field.arena.tile_at(at).is_some_and(|tile| self.owners[tile] != Some(seat))
        };
        let gain =
            |&way: &_| (1..=4).filter(|&step| is_gain(runner.at.moved(way, step * TILE))).map(|step| 5 - step).sum();
        let ways = [4, 3, -3, 2, -2, 1, -1, 0].map(|eighths| runner.facing.turned(32 * eighths));
        Plan::GoTo(
            runner.at.moved(ways.into_iter().max_by_key::<i32, _>(gain).unwrap_or_default(), self.numbers.stride),
        )
    }

    fn props(&self, _field: &Field) -> Vec<Prop> {
        self.pots.iter().map(|pot| Prop::new(POT, pot.place())).collect()
    }

    /// A pot that is near, unless somebody else is much nearer.
    fn target(&self, seat: Seat, field: &Field) -> Option<Spot> {
        let (lure, here) = (self.numbers.pots.as_ref()?.lure, field.at(seat));
        let is_open =
            |pot: &Spot| field.foes(seat).all(|foe| field.at(foe).distance(*pot) + TILE > here.distance(*pot));
        Toss::nearest(&self.pots, here).filter(|&pot| here.is_within(lure, pot)).filter(is_open)
    }

    fn ground(&self) -> &[Option<Seat>] {
        &self.owners
    }
}
