use parts::{Menus, Part};

use super::figure::Room;
use super::flight::Spot;
use super::v1::{self, Terms};
use super::{Millis, Role, Stage};
use crate::Tick;
use crate::catch::SECOND;

type Reader = fn(&'static [u8], u32) -> postcard::Result<(Stage, Option<Terms>)>;

/// One rules version: its stages, and the numbers that they share. Lengths are in field units.
#[derive(Debug)]
pub struct Tuning {
    /// Each as postcard.
    stages: fn() -> &'static [&'static [u8]],
    /// Version 1's have a form of their own.
    read: Reader,
    pub(super) ring_room: Room,

    pub(super) hearts: u32,
    /// What a continue is worth on the clock.
    pub(super) continue_time: Tick,
    /// After a heart is lost, no other can be for this long. A sting dazes a sliding finger for as long.
    pub(super) mercy: Tick,

    /// The radius within which a good emoji is caught, however small it is: 22 CSS px on the smallest phone.
    pub(super) reach: i32,
    /// A press within this radius of one is a near miss.
    pub(super) near_miss: i32,
    pub(super) wild: WildTuning,
    pub(super) can_slide: bool,
    /// How long a slide leaves alone what it has just touched, and what has just burst out.
    pub(super) touch_pause: Millis,
    /// The radius within which a spike is hit. It is inside the picture, so grazing one is safe.
    pub(super) sting: i32,
    /// Until it has been in sight this long, a spike or a boss's guard does no harm.
    pub(super) noticed_after: Millis,
    /// How long before it happens the player is warned of a gust, of darkness or of a friend's leaving.
    pub(super) warning: Millis,

    /// The combo's length at each step of the multiplier, from ×2 up.
    pub(super) multiplier_steps: &'static [u32],
    pub(super) combo_stage_steps: &'static [u32],
    /// How long a combo lasts without a catch, while there is something to catch.
    pub(super) patience: Tick,
    /// The least that a gold bubble is worth.
    wanted_points: u32,
    friend_points: u32,
    pub(super) dish_points: u32,
    /// Otherwise an ingredient that is out of turn cannot be caught.
    pub(super) spoils_dishes: bool,

    pub(super) boss: BossTuning,
    /// What each second and each heart that is left at a boss's fall adds to the meter.
    pub(super) second_bonus: u32,
    pub(super) heart_bonus: u32,

    pub(super) boost: Tick,
    pub(super) firefly_light: Millis,
    /// A frozen emoji stays at least this long.
    pub(super) freeze_time: Millis,
    pub(super) freeze_radius: i32,
}

/// What a finger may waste between two catches.
#[derive(Clone, Copy, Debug)]
pub(super) struct WildTuning {
    /// The weight of each kind of miss. Past the weight that is free, each miss is wild.
    pub near_miss: u32,
    pub far_miss: u32,
    pub free_misses: u32,
    /// Past the length that is free, each stretch of a slide is wild.
    pub free_slide: u32,
    pub stretch: u32,
    /// The points that it costs each time.
    pub spill: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct BossTuning {
    pub radius: i32,
    pub small_radius: i32,
    /// It recoils after this many hits in one opening, so that no rate of tapping cuts a fight short.
    pub hits_per_opening: u32,
    pub heals_once_a_round: bool,
    /// They show where it is in the dark.
    pub has_eyes: bool,
}

const V1: Tuning = Tuning {
    stages: || &[],
    read: read_version_1,
    ring_room: Spot::inset,

    hearts: 3,
    continue_time: 10 * SECOND,
    mercy: SECOND,

    reach: 260,
    near_miss: 520,
    wild: WildTuning { near_miss: 0, far_miss: 1, free_misses: 0, free_slide: u32::MAX, stretch: 1, spill: 0 },
    can_slide: false,
    touch_pause: 0,
    sting: 175,
    noticed_after: 500,
    warning: 900,

    multiplier_steps: &[5, 15, 30],
    combo_stage_steps: &[5, 15, 30],
    patience: 5 * SECOND / 2,
    wanted_points: 1,
    friend_points: 2,
    dish_points: 5,
    spoils_dishes: true,

    boss: BossTuning {
        radius: 500,
        small_radius: 500,
        hits_per_opening: u32::MAX,
        heals_once_a_round: false,
        has_eyes: false,
    },
    second_bonus: 0,
    heart_bonus: 0,

    boost: 5 * SECOND,
    firefly_light: 5000,
    freeze_time: 3500,
    freeze_radius: 1500,
};

const V2: Tuning = Tuning {
    read: |bytes, _| postcard::from_bytes(bytes).map(|stage| (stage, None)),
    ring_room: Spot::within,

    wild: WildTuning { near_miss: 1, far_miss: 2, free_misses: 4, free_slide: 3600, stretch: 800, spill: 5 },
    can_slide: true,
    touch_pause: 400,

    combo_stage_steps: &[3, 6, 10, 15, 20],
    patience: 4 * SECOND,
    wanted_points: 3,
    friend_points: 5,
    dish_points: 10,
    spoils_dishes: false,

    boss: BossTuning { radius: 620, small_radius: 450, hits_per_opening: 3, heals_once_a_round: true, has_eyes: true },
    second_bonus: 1,
    heart_bonus: 10,
    ..V1
};

// From build.rs: `RULES`, `STAGE_COUNTS` and `CAPTIONS`.
include!(concat!(env!("OUT_DIR"), "/stages.rs"));

/// Only the viewer plays version 1, so this and its stages are in that part.
fn read_version_1(bytes: &'static [u8], number: u32) -> postcard::Result<(Stage, Option<Terms>)> {
    Menus.run(|| {
        let (stage, terms) = postcard::from_bytes::<v1::Stage>(bytes)?.thaw(number);
        Ok((stage, Some(terms)))
    })
}

impl Tuning {
    pub fn stage_count(&self) -> u32 {
        (self.stages)().len() as u32
    }

    /// `number` counts from 1. One that there is not gives the nearest that there is.
    pub fn stage(&self, number: u32) -> Stage {
        self.read(number).0
    }

    pub(super) fn read(&self, number: u32) -> (Stage, Option<Terms>) {
        let bytes = (self.stages)()[number.clamp(1, self.stage_count()) as usize - 1];
        (self.read)(bytes, number).expect("the build script wrote it with the same types")
    }

    /// Before any multiplier.
    pub(super) fn points(&self, role: Role, is_wanted: bool) -> u32 {
        let points = match role {
            Role::Gold => 3,
            Role::Friend => self.friend_points,
            Role::Big | Role::Boss => 2,
            _ => 1,
        };
        if is_wanted { points.max(self.wanted_points) } else { points }
    }

    #[cfg(test)]
    pub(super) fn without_multipliers(&self) -> Self {
        Self { multiplier_steps: &[], combo_stage_steps: &[], ..*self }
    }

    #[cfg(test)]
    pub(super) fn fingerprint(&self) -> crate::Fingerprint {
        crate::Fingerprint::of(&(self.stages)())
    }
}

impl Role {
    /// A boss's is in its [`BossTuning`].
    pub(super) fn radius(self) -> i32 {
        match self {
            Self::Small => 185,
            Self::Spike | Self::Part => 205,
            Self::Gold | Self::Friend => 245,
            Self::Big => 340,
            _ => 225,
        }
    }

    /// Where emoji overlap, the higher layer is drawn on top, so a larger one never hides a smaller.
    pub fn layer(self) -> u8 {
        match self {
            Self::Boss => 0,
            Self::Big => 1,
            Self::Spike => 2,
            Self::Gold | Self::Friend => 4,
            _ if self.is_bonus() => 5,
            _ => 3,
        }
    }
}
