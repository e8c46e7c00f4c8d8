use super::animal::Species;
use super::geometry::tenths;
use super::weapon::Weapon;
use crate::Tick;

pub const SECOND: Tick = 30;

/// Speeds are per tick.
#[derive(Debug)]
pub struct Tuning {
    pub ponds: usize,
    pub groves: usize,
    pub trees_in_grove: usize,
    pub rocks: usize,

    pub walk: i32,
    pub knocked_out_for: Tick,
    pub shield: Tick,
    /// How far from the others a figure returns.
    pub elbow_room: i32,
    /// The shield of a player who is away, and how soon they may have it again.
    pub shelter: Tick,
    pub shelter_gap: Tick,
    pub dozes_after: Tick,
    pub knock_out_points: u32,
    pub(super) arms: [Arms; 4],

    pub animals: usize,
    /// How near a figure may come before an animal runs.
    pub shyness: i32,
    /// How long it can run before it must stop for breath.
    pub breath: u8,
    pub(super) breeds: [Breed; 5],

    /// How many of each the meadow keeps lying about.
    pub food: usize,
    pub weapons: usize,
    pub clothes: usize,
    pub most_items: usize,
    pub item_life: Tick,
    pub pick_up: i32,

    pub stamps_each: usize,
    pub stamp_gap: Tick,
    pub face_gap: Tick,
}

#[derive(Clone, Copy, Debug)]
pub struct Arms {
    pub reach: i32,
    pub hearts: u8,
    /// From one attack to the next.
    pub reload: Tick,
    /// Attacks in a fresh one. Fists never run out.
    pub ammo: u8,
    pub shove: u8,
    /// `None` for a weapon that is swung.
    pub shot_speed: Option<i32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Breed {
    pub hearts: u8,
    pub run: i32,
    pub points: u32,
}

impl Tuning {
    pub fn arms(&self, weapon: Weapon) -> &Arms {
        &self.arms[weapon as usize]
    }

    pub fn breed(&self, species: Species) -> &Breed {
        &self.breeds[species as usize]
    }
}

pub(super) const V1: Tuning = Tuning {
    ponds: 4,
    groves: 8,
    trees_in_grove: 5,
    rocks: 18,

    walk: 36,
    knocked_out_for: 3 * SECOND,
    shield: 3 * SECOND,
    elbow_room: tenths(90),
    shelter: 10 * SECOND,
    shelter_gap: 30 * SECOND,
    dozes_after: 60 * SECOND,
    knock_out_points: 100,
    arms: [
        Arms { reach: tenths(13), hearts: 1, reload: 12, ammo: 0, shove: 36, shot_speed: None },
        Arms { reach: tenths(19), hearts: 3, reload: 26, ammo: 12, shove: 90, shot_speed: None },
        Arms { reach: tenths(65), hearts: 3, reload: 28, ammo: 10, shove: 60, shot_speed: Some(128) },
        Arms { reach: tenths(45), hearts: 1, reload: 8, ammo: 30, shove: 16, shot_speed: Some(112) },
    ],

    animals: 10,
    shyness: tenths(28),
    breath: 75,
    breeds: [
        Breed { hearts: 1, run: 25, points: 10 },
        Breed { hearts: 1, run: 27, points: 10 },
        Breed { hearts: 3, run: 23, points: 20 },
        Breed { hearts: 1, run: 34, points: 20 },
        Breed { hearts: 1, run: 40, points: 30 },
    ],

    food: 14,
    weapons: 7,
    clothes: 7,
    most_items: 48,
    item_life: 60 * SECOND,
    pick_up: tenths(7),

    stamps_each: 24,
    stamp_gap: 6,
    face_gap: 6,
};
