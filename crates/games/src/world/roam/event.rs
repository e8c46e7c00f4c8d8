use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Species, Thing, Weapon};
use crate::world::{Angle, Driver, Name, Seat, Spot};

/// Something that a figure did, or that happened to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "WorldEvent")]
pub struct Event {
    pub seat: Seat,
    pub at: Spot,
    pub what: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Happening {
    Attacked(Weapon),
    /// Its attack ended on a tree, a rock or a shield.
    Blocked(Weapon),
    Hurt(Blow),
    KnockedOut {
        blow: Blow,
        points: u32,
    },
    Returned,
    /// It hit an animal that has hearts left.
    Struck(Species),
    Hunted {
        species: Species,
        points: u32,
    },
    Took {
        thing: Thing,
        healed: u8,
    },
    RanOut(Weapon),
    Expressed,
    Stamped,
    /// The seat's last figure has made way. A bot does that by blowing itself up.
    Left {
        driver: Driver,
        name: Name,
    },
    Joined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Blow {
    pub by: Seat,
    pub weapon: Weapon,
    pub direction: Angle,
    pub hearts: u8,
}
