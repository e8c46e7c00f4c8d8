use std::ops::{Range, RangeInclusive};

use super::{Face, Food, Garment, Motif, Species, Weapon};
use crate::Tick;

/// Every number and pool of one rules version. Speeds are per tick.
///
/// Only units and shared geometry are constants elsewhere: the tick, the tile, the map's size, a body's radius, the
/// seats, an outfit's slots and the greatest lag. Every version and every client rely on those, so they never change.
#[derive(Debug)]
pub struct Tuning {
    /// Its place in [`crate::Game::RULES`], from 1.
    pub version: u8,

    pub ponds: usize,
    pub groves: usize,
    pub trees_in_grove: usize,
    pub rocks: usize,
    pub(super) pond_radius: RangeInclusive<i32>,
    /// How far a tree may stand from the middle of its grove.
    pub(super) grove_range: i32,
    pub(super) tree_radius: i32,
    pub(super) rock_radius: RangeInclusive<i32>,

    /// A figure starts with this many, and can have no more.
    pub(super) hearts: u8,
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
    /// In the order of [`Weapon`].
    pub(super) arms: &'static [Arms],
    /// A swing covers this angle to each side of the aim.
    pub(super) swing: i32,
    /// A shot hits what it passes this near. It is generous, because a figure is drawn taller than its feet are wide.
    pub(super) graze: i32,
    /// The fraction of a shove's speed that is left after a tick.
    pub(super) shove_kept: (u16, u16),
    /// A figure carries at most this many times a fresh weapon's ammunition.
    pub(super) most_loads: u8,

    pub animals: usize,
    /// How near a figure may come before an animal runs.
    pub shyness: i32,
    /// How long it can run before it must stop for breath.
    pub breath: u8,
    /// In the order of [`Species`].
    pub(super) breeds: &'static [Breed],
    pub(super) species: &'static [Species],
    /// From one new animal to the next.
    pub(super) animal_gap: Tick,
    pub(super) stroll: i32,
    pub(super) stroll_range: i32,
    pub(super) stroll_for: Range<Tick>,
    pub(super) rest_for: Range<Tick>,
    pub(super) flee_range: i32,
    pub(super) flee_for: Tick,
    /// A fleeing animal changes direction only this often.
    pub(super) swerve_gap: Tick,
    pub(super) winded_for: Tick,

    /// How many of each the meadow keeps lying about.
    pub food: usize,
    pub weapons: usize,
    pub clothes: usize,
    pub most_items: usize,
    pub item_life: Tick,
    pub pick_up: i32,
    pub(super) wild_food: &'static [Food],
    pub(super) found_weapons: &'static [Weapon],
    pub(super) garments: &'static [Garment],
    pub(super) wild_food_hearts: u8,
    /// For the food that animals leave.
    pub(super) hunted_food_hearts: u8,
    pub(super) regrow_gap: Tick,
    /// A new item is in the air for this long, so that everyone sees it before anyone has it.
    pub(super) landing: Tick,
    /// How far from a figure things are laid: a swapped weapon, what it drops, and a newcomer's gifts.
    pub(super) swap_distance: i32,
    pub(super) drop_distance: i32,
    pub(super) welcome_distance: i32,

    pub stamps_each: usize,
    pub stamp_gap: Tick,
    pub face_gap: Tick,
    pub(super) faces: &'static [Face],
    pub(super) motifs: &'static [Motif],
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
    pub(super) leaves: Food,
}

impl Tuning {
    /// A weapon that these rules lack, which only a forged file or message can hold, counts as fists.
    pub fn arms(&self, weapon: Weapon) -> &Arms {
        self.arms.get(weapon as usize).unwrap_or(&self.arms[0])
    }

    /// A species that these rules lack counts as the first.
    pub fn breed(&self, species: Species) -> &Breed {
        self.breeds.get(species as usize).unwrap_or(&self.breeds[0])
    }

    pub(super) fn food_hearts(&self, food: Food) -> u8 {
        if self.wild_food.contains(&food) { self.wild_food_hearts } else { self.hunted_food_hearts }
    }
}
