//! Paint: cover the most ground. A figure colours each tile that it crosses, and a barge makes a splash.

use crate::Fingerprint;
use crate::world::party::{Deed, Event, Field, Minigame, Plan, Prop, Round, Tile};
use crate::world::{SEATS, Seat, Spot, TILE, tenths};

pub static V1: Minigame = Minigame {
    name: "paint",
    emoji: "🎨",
    seconds: 60,
    is_for_teams: false,
    start: |field| Paint::start(tenths(11), field),
};

pub static V2: Minigame = Minigame { seconds: 30, start: |field| Paint::start(tenths(9), field), ..V1 };

#[derive(Clone, Debug)]
struct Paint {
    /// Its radius.
    splash: i32,
    owners: Vec<Option<Seat>>,
}

impl Paint {
    fn start(splash: i32, field: &Field) -> Box<dyn Round> {
        Box::new(Self { splash, owners: vec![None; field.arena.tiles().len()] })
    }
}

impl Round for Paint {
    fn scores(&self) -> [u32; SEATS] {
        Seat::ALL.map(|seat| self.owners.iter().filter(|&&owner| owner == Some(seat)).count() as u32)
    }

    fn digest(&self) -> Fingerprint {
        Fingerprint::of(&self.owners)
    }

    /// Paint goes with the floor that it is on.
    fn step(&mut self, field: &mut Field, _events: &mut Vec<Event>) {
        for (tile, owner) in self.owners.iter_mut().enumerate() {
            owner.take_if(|_| field.arena.tile(tile) == Tile::Pit);
        }
        for seat in field.seats() {
            if let Some(tile) = field.arena.tile_at(field.at(seat)).filter(|_| field.runner(seat).dizzy == 0) {
                self.owners[tile] = Some(seat);
            }
        }
    }

    fn barge(&mut self, by: Seat, victim: Seat, field: &mut Field, events: &mut Vec<Event>) {
        let floor = field.arena.tiles().filter(|&tile| field.arena.tile(tile) != Tile::Pit);
        let splashed = floor.filter(|&tile| field.arena.middle(tile).is_within(self.splash, field.at(victim)));
        let points = splashed.filter(|&tile| self.owners[tile].replace(by) != Some(by)).count() as u32;
        if points > 0 {
            field.tell(by, Deed::Scored { points }, events);
        }
    }

    /// It takes whichever of eight ways has the most to gain, unless there is a rival to splash.
    fn plan(&self, seat: Seat, field: &Field) -> Plan {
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
        Plan::GoTo(runner.at.moved(ways.into_iter().max_by_key::<i32, _>(gain).unwrap_or_default(), 3 * TILE))
    }

    fn props(&self, _field: &Field) -> Vec<Prop> {
        Vec::new()
    }

    fn ground(&self) -> &[Option<Seat>] {
        &self.owners
    }
}
