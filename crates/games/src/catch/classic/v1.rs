//! What version 1 hashes of a game of Classic. Released: nothing here may change.

use std::collections::BTreeMap;

use super::{Bar, Size, Travel};
use crate::catch::{Bonus, Emoji, Level, Tempo};
use crate::frozen::{Freeze, as_is, hashed};
use crate::{Dice, Fingerprint, Outcome};

mod live {
    pub(super) use crate::catch::Field;
    pub(super) use crate::catch::classic::{Bonuses, Catch, Flight, FlightClock, Spawner};
}

// An emoji is hashed as its character.
as_is!(Bar, Bonus, Emoji, Level, Size, Tempo, Travel, BTreeMap<Emoji, u32>);

hashed! {
    struct Catch {
        field: Field,
        clock: FlightClock,
        spawner: Spawner,
        flights: Vec<Flight>,
        bonuses: Bonuses,
        level: Level,
        level_age: u32,
        bar: Bar,
        score: u64,
        caught: BTreeMap<Emoji, u32>,
        continues: u32,
        outcome: Option<Outcome>,
    }
    struct Field { width: i32, height: i32 }
    struct FlightClock { now: Travel, past: [Tempo; 11] }
    struct Spawner { dice: Dice, next_id: u32, wait: Travel, lane: i32 }
    struct Flight {
        id: u32,
        emoji: Emoji,
        size: Size,
        radius: i32,
        born: Travel,
        duration: Travel,
        base: u8,
        lane: i32,
        sway: i32,
        phase: u8,
    }
    struct Bonuses { boost: Option<(Bonus, u32)>, parcel: u32 }
}

pub fn digest(game: &live::Catch) -> Fingerprint {
    Fingerprint::of(&Catch::freeze(game))
}
