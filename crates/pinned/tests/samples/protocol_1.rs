//! Protocol 1 as its release reads it, sharing no type with today's code. Never edit it.
//!
//! Postcard writes no names, so only the order of fields and variants matters. `Below<N>` stands for an enum of `N`
//! variants that hold nothing.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Panics unless the bytes are exactly one value.
pub fn read<T: DeserializeOwned + Serialize>(bytes: &[u8]) -> T {
    let value = postcard::from_bytes(bytes).ok().filter(|value| write(value) == bytes);
    value.unwrap_or_else(|| panic!("protocol 1 cannot read {}", crate::hex::encode(bytes)))
}

pub fn write(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap()
}

macro_rules! stored {
    ($($item:item)*) => { $(#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)] $item)* };
}

type Tick = u32;
type Id = u8;
type Angle = u8;
type Name = u8;
type Spot = (i16, i16);
type Seat = Below<4>;
type Driver = Below<2>;
type Face = Below<8>;
type Motif = Below<8>;
type Weapon = Below<4>;
type Species = Below<5>;
type Gait = Below<4>;
type Food = Below<8>;
type Garment = Below<12>;

stored! {
    #[serde(try_from = "u8")]
    pub struct Below<const N: u8>(u8);

    pub enum ToServer { Hello { version: u16, wish: Wish }, Commands(Batch), Ping(u8), Leave }
    pub enum Wish { Public, NewPrivate, Room(u32), Rejoin(Token) }
    pub struct Token { pub room: u32, secret: [u8; 16] }
    pub struct Batch { first: u32, seen: Tick, commands: Vec<Command> }
    struct Command { walk: Option<Angle>, aim: Angle, attack: bool, gesture: Option<Gesture> }
    enum Gesture { Face(Face), Stamp(Motif) }

    pub enum ToClient { Welcome(Box<Welcome>), Update { ack: u32, update: Box<Update> }, Pong(u8) }
    pub struct Welcome { pub seat: Seat, seed: u32, pub token: Token, pub is_private: bool, snapshot: Snapshot }
    struct Snapshot {
        tick: Tick,
        bodies: [Body; 4],
        statuses: [Status; 4],
        animals: Vec<(Id, Animal)>,
        items: Vec<(Id, Item)>,
        shots: Vec<(Id, Shot)>,
        stamps: Vec<(Id, Stamp)>,
    }
    pub struct Update {
        tick: Tick,
        bodies: Vec<(Seat, Body)>,
        statuses: Vec<(Seat, Status)>,
        pub animals: Changes<Animal>,
        pub items: Changes<Item>,
        pub shots: Changes<Shot>,
        pub stamps: Changes<Stamp>,
        pub events: Vec<Event>,
    }
    pub struct Changes<T> { pub gone: Vec<Id>, pub set: Vec<(Id, T)> }

    struct Body { at: Spot, aim: Angle, is_walking: bool, shove: (Angle, u8) }
    struct Status {
        driver: Driver,
        name: Name,
        face: Face,
        outfit: [Option<Garment>; 4],
        hearts: u8,
        weapon: Weapon,
        ammo: u8,
        score: u32,
        returns_at: Option<Tick>,
        shielded_until: Tick,
        is_asleep: bool,
    }
    pub struct Animal { species: Species, at: Spot, heading: Angle, gait: Gait }
    pub struct Item { thing: Thing, at: Spot, laid_at: Tick }
    pub enum Thing { Food(Food), Weapon(Weapon, u8), Garment(Garment) }
    pub struct Shot { by: Seat, weapon: Weapon, from: Spot, direction: Angle, fired_at: Tick }
    pub struct Stamp { by: Seat, motif: Motif, at: Spot }

    pub struct Event { seat: Seat, at: Spot, pub what: Happening }
    pub struct Blow { by: Seat, weapon: Weapon, direction: Angle, hearts: u8 }
    pub enum Happening {
        Attacked(Weapon),
        Blocked(Weapon),
        Hurt(Blow),
        KnockedOut { blow: Blow, points: u32 },
        Returned,
        Struck(Species),
        Hunted { species: Species, points: u32 },
        Took { thing: Thing, healed: u8 },
        RanOut(Weapon),
        Expressed,
        Stamped,
        Left { driver: Driver, name: Name },
        Joined,
    }
}

impl<const N: u8> TryFrom<u8> for Below<N> {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if index < N { Ok(Self(index)) } else { Err("protocol 1 has no such variant") }
    }
}
