use super::{Millis, Role, Stage};
use crate::Tick;
use crate::catch::SECOND;

/// One rules version: its stages, and the numbers that they share. Lengths are in field units.
#[derive(Debug)]
pub struct Tuning {
    /// Each as postcard.
    stages: &'static [&'static [u8]],

    pub(super) hearts: u32,
    /// What a continue is worth on the clock.
    pub(super) continue_time: Tick,
    /// After a heart is lost, no other can be for this long.
    pub(super) mercy: Tick,

    /// The radius within which a good emoji is caught, however small it is: 22 CSS px on the smallest phone.
    pub(super) reach: i32,
    /// A press within this radius of one does not end a combo.
    pub(super) near_miss: i32,
    /// The radius within which a spike is hit. It is inside the picture, so grazing one is safe.
    pub(super) sting: i32,
    /// Until it has been in sight this long, a spike or a boss's guard does no harm.
    pub(super) noticed_after: Millis,
    /// How long before it happens the player is warned of a gust, of darkness or of a friend's leaving.
    pub(super) warning: Millis,

    /// The combo's length at each step of the multiplier, from ×2 up.
    pub(super) multiplier_steps: &'static [u32],
    /// How long a combo lasts without a catch, while there is something to catch.
    pub(super) patience: Tick,
    pub(super) dish_points: u32,

    pub(super) boost: Tick,
    pub(super) firefly_light: Millis,
    /// A frozen emoji stays at least this long.
    pub(super) freeze_time: Millis,
    pub(super) freeze_radius: i32,
}

const NUMBERS: Tuning = Tuning {
    stages: &[],

    hearts: 3,
    continue_time: 10 * SECOND,
    mercy: SECOND,

    reach: 260,
    near_miss: 520,
    sting: 175,
    noticed_after: 500,
    warning: 900,

    multiplier_steps: &[5, 15, 30],
    patience: 5 * SECOND / 2,
    dish_points: 5,

    boost: 5 * SECOND,
    firefly_light: 5000,
    freeze_time: 3500,
    freeze_radius: 1500,
};

// From build.rs: `RULES`, `STAGE_COUNTS` and `CAPTIONS`.
include!(concat!(env!("OUT_DIR"), "/stages.rs"));

impl Tuning {
    pub fn stage_count(&self) -> u32 {
        self.stages.len() as u32
    }

    /// `number` counts from 1. One that there is not gives the nearest that there is.
    pub fn stage(&self, number: u32) -> Stage {
        let bytes = self.stages[number.clamp(1, self.stage_count()) as usize - 1];
        postcard::from_bytes(bytes).expect("the build script wrote it with the same types")
    }

    #[cfg(test)]
    pub(super) fn fingerprint(&self) -> crate::Fingerprint {
        crate::Fingerprint::of(&self.stages)
    }
}

impl Role {
    pub(super) fn radius(self) -> i32 {
        match self {
            Self::Small => 185,
            Self::Spike | Self::Part => 205,
            Self::Gold | Self::Friend => 245,
            Self::Big => 340,
            Self::Boss => 500,
            _ => 225,
        }
    }

    /// Before any multiplier.
    pub(super) fn points(self) -> u32 {
        match self {
            Self::Gold => 3,
            Self::Big | Self::Friend | Self::Boss => 2,
            _ => 1,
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
