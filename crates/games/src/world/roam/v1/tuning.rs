//! The numbers and pools of rules version 1.

use crate::world::roam::tuning::Breed;
use crate::world::roam::{Arms, Face, Food, Garment, Motif, Species, Tuning, Weapon};
use crate::world::{SECOND, TILE, tenths};

pub const V1: Tuning = Tuning {
    version: 1,

    ponds: 4,
    groves: 8,
    trees_in_grove: 5,
    rocks: 18,
    pond_radius: tenths(14)..=tenths(24),
    grove_range: tenths(45),
    tree_radius: tenths(4),
    rock_radius: tenths(4)..=tenths(6),

    hearts: 10,
    walk: 36,
    knocked_out_for: 3 * SECOND,
    shield: 3 * SECOND,
    elbow_room: tenths(90),
    shelter: 10 * SECOND,
    shelter_gap: 30 * SECOND,
    dozes_after: 60 * SECOND,
    knock_out_points: 100,
    arms: &[
        Arms { reach: tenths(13), hearts: 1, reload: 12, ammo: 0, shove: 36, shot_speed: None },
        Arms { reach: tenths(19), hearts: 3, reload: 26, ammo: 12, shove: 90, shot_speed: None },
        Arms { reach: tenths(65), hearts: 3, reload: 28, ammo: 10, shove: 60, shot_speed: Some(128) },
        Arms { reach: tenths(45), hearts: 1, reload: 8, ammo: 30, shove: 16, shot_speed: Some(112) },
    ],
    swing: 40,
    graze: 130,
    shove_kept: (2, 3),
    most_loads: 2,

    animals: 10,
    shyness: tenths(28),
    breath: 75,
    breeds: &[
        Breed { hearts: 1, run: 25, points: 10, leaves: Food::Egg },
        Breed { hearts: 1, run: 27, points: 10, leaves: Food::Bread },
        Breed { hearts: 3, run: 23, points: 20, leaves: Food::Corn },
        Breed { hearts: 1, run: 34, points: 20, leaves: Food::Nuts },
        Breed { hearts: 1, run: 40, points: 30, leaves: Food::Carrot },
    ],
    species: &[Species::Hen, Species::Duck, Species::Pig, Species::Squirrel, Species::Rabbit],
    animal_gap: 2 * SECOND,
    stroll: 9,
    stroll_range: 6 * TILE,
    stroll_for: SECOND..4 * SECOND,
    rest_for: SECOND / 2..SECOND * 5 / 2,
    flee_range: 3 * TILE,
    flee_for: SECOND,
    swerve_gap: 6,
    winded_for: SECOND,

    food: 14,
    weapons: 7,
    clothes: 7,
    most_items: 48,
    item_life: 60 * SECOND,
    pick_up: tenths(7),
    wild_food: &[Food::Apple, Food::Berries, Food::Melon],
    found_weapons: &[Weapon::Hammer, Weapon::Bow, Weapon::Pistol],
    garments: {
        use Garment::*;
        &[TopHat, Crown, SunHat, Mortarboard, Ribbon, Coat, Dress, LabCoat, Kimono, Shorts, Boots, Brogues]
    },
    wild_food_hearts: 2,
    hunted_food_hearts: 4,
    regrow_gap: SECOND,
    landing: SECOND / 3,
    swap_distance: TILE,
    drop_distance: TILE * 5 / 4,
    welcome_distance: 3 * TILE,

    stamps_each: 24,
    stamp_gap: 6,
    face_gap: 6,
    faces: &[Face::Smile, Face::Laugh, Face::Cool, Face::Love, Face::Cheeky, Face::Angry, Face::Scared, Face::Sad],
    motifs: {
        use Motif::*;
        &[Blossom, Star, Rainbow, Paws, Gem, Note, Flame, Snowflake]
    },
};
