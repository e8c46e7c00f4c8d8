//! What version 1 hashes, stores and sends of a World. Released: no list of fields here may change.
//!
//! A field that is added to a live struct gets its value for old data in a `with { field: value }` after that list.

mod event;
mod tuning;

pub use event::Event;
use serde::{Deserialize, Serialize};
pub use tuning::V1;

use super::{Face, Gait, Garment, Map, Motif, Order, Species, Thing, Weapon};
use crate::Dice;
use crate::frozen::{Freeze, Thaw, as_is, serde_as_stored, stored};
use crate::world::{Angle, Driver, Name, Seat};

mod live {
    pub(super) use crate::world::roam::figure::NextTimes;
    pub(super) use crate::world::roam::trail::Trail;
    pub(super) use crate::world::roam::{
        Animal, Beast, Blow, Body, Event, Figure, Happening, Input, Item, Pool, Shot, Snapshot, Stamp, Status, World,
    };
    pub(super) use crate::world::{Controls, Spot};
}

pub fn write(world: &live::World) -> Vec<u8> {
    postcard::to_allocvec(&World::freeze(world)).expect("game state is plain data")
}

/// With the bytes that follow it.
pub fn read(bytes: &[u8]) -> Option<(live::World, &[u8])> {
    postcard::take_from_bytes::<World>(bytes).ok().map(|(world, rest)| (world.thaw(), rest))
}

as_is!(Angle, Driver, Face, Gait, Garment, Motif, Name, Order, Seat, Species, Thing, Weapon);

stored! {
    struct World {
        tick: u32,
        dice: Dice,
        figures: [Figure; 4],
        animals: Pool<Beast>,
        items: Pool<Item>,
        shots: Pool<Shot>,
        stamps: Pool<Stamp>,
    } with { tuning: &V1, map: Map::default() }

    struct Snapshot {
        tick: u32,
        bodies: [Body; 4],
        statuses: [Status; 4],
        animals: Vec<(u8, Animal)>,
        items: Vec<(u8, Item)>,
        shots: Vec<(u8, Shot)>,
        stamps: Vec<(u8, Stamp)>,
    }

    struct Input { seat: Seat, order: Order }
    struct Controls { walk: Option<Angle>, aim: Angle, attack: bool }
    struct Figure {
        body: Body,
        status: Status,
        controls: Controls,
        lag: u8,
        idle_for: u32,
        trail: Trail,
        next: NextTimes,
    }
    struct NextTimes { attack: u32, stamp: u32, face: u32, shelter: u32 }
    struct Beast { animal: Animal, trail: Trail, hearts: u8, breath: u8, until: u32 }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Spot { x: i16, y: i16 }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Body { at: Spot, aim: Angle, is_walking: bool, shove: (Angle, u8) }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[serde(rename_all = "camelCase")]
    struct Status {
        driver: Driver,
        name: Name,
        face: Face,
        outfit: [Option<Garment>; 4],
        hearts: u8,
        weapon: Weapon,
        ammo: u8,
        score: u32,
        returns_at: Option<u32>,
        shielded_until: u32,
        is_asleep: bool,
    }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Animal { species: Species, at: Spot, heading: Angle, gait: Gait }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[serde(rename_all = "camelCase")]
    struct Item { thing: Thing, at: Spot, laid_at: u32 }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Shot { by: Seat, weapon: Weapon, from: Spot, direction: Angle, fired_at: u32 }

    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Stamp { by: Seat, motif: Motif, at: Spot }
}

serde_as_stored!(Snapshot, Input, Controls);

#[derive(Serialize, Deserialize)]
struct Trail([Spot; 7]);

impl Freeze<live::Trail> for Trail {
    fn freeze(live: &live::Trail) -> Self {
        Self(Freeze::freeze(&live.0))
    }
}

impl Thaw<live::Trail> for Trail {
    fn thaw(self) -> live::Trail {
        live::Trail(self.0.thaw())
    }
}

#[derive(Serialize, Deserialize)]
struct Pool<T> {
    next: u8,
    all: Vec<(u8, T)>,
}

impl<L, T: Freeze<L>> Freeze<live::Pool<L>> for Pool<T> {
    fn freeze(live: &live::Pool<L>) -> Self {
        Self { next: live.next, all: Freeze::freeze(&live.all) }
    }
}

impl<L, T: Thaw<L>> Thaw<live::Pool<L>> for Pool<T> {
    fn thaw(self) -> live::Pool<L> {
        live::Pool { next: self.next, all: self.all.thaw() }
    }
}
