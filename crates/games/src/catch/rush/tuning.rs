use super::formation::{
    ARC, FOUNTAIN, Formation, GOLDEN_ARCS, GOLDEN_HEART, GOLDEN_RING, LANES, RING, ROW, SPIRAL, WAVE,
};
use crate::Tick;
use crate::catch::{Hazard, SECOND};

/// Game time since the start of the run, in milliseconds.
pub type Millis = i32;

/// The numbers that balance Rush. `cargo xtask balance` shows what they do to simulated players. Lengths are in field
/// units.
#[derive(Debug)]
pub struct Tuning {
    pub(super) phases: &'static [Phase],
    /// Each phase has its own kind of gold.
    pub(super) phase_length: Millis,
    /// When each formation of the finale comes. They are the same on every seed.
    pub(super) finale: &'static [(Millis, &'static Formation)],
    pub(super) finale_seconds: u32,
    /// What [`super::Twist::Feast`] draws from.
    pub(super) large_formations: &'static [&'static Formation],
    /// Each good emoji by the Classic level that brings it. No kind is in both lists.
    pub(super) fruit: &'static [i32],
    pub(super) gold: &'static [i32],
    pub(super) spikes: &'static [Hazard],

    pub(super) motion: Motion,
    pub(super) fruit_radius: i32,
    pub(super) gold_radius: i32,
    pub(super) spike_radius: i32,
    /// The radius within which a good emoji is caught: 22 CSS px on the smallest phone.
    pub(super) reach: i32,
    /// A press within this radius of one is a near miss.
    pub(super) near_miss: i32,
    /// The radius within which a spike is hit. It is inside the picture, so grazing one is safe.
    pub(super) sting: i32,
    /// Until it is this old, a spike does no harm and a good emoji does not hurry the combo.
    pub(super) noticed_after: Millis,

    pub(super) fruit_points: u64,
    pub(super) gold_points: u64,
    pub(super) spike_cost: u64,
    /// For the multipliers from ×1 up.
    pub(super) steps: &'static [ComboStep],
    pub(super) frenzy_every: u32,
    pub(super) fever_frenzy_every: u32,
    pub(super) frenzy_length: Tick,
    pub(super) frenzy_multiplier: u32,
}

/// Times are from its start. Every formation has a gold emoji, and singles fill any gap of two seconds.
#[derive(Debug)]
pub(super) struct Phase {
    pub singles: &'static [Millis],
    pub formations: &'static [Millis],
    pub pool: &'static [&'static Formation],
    /// How long each stays.
    pub life: Millis,
    /// Which spikes are there, from 0 for none.
    pub danger: u8,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Motion {
    /// Of a formation. With its emoji, that fits the narrowest field.
    pub radius: i32,
    /// From one emoji of a formation to its neighbour.
    pub stagger: Millis,
    pub arriving: Millis,
    /// For this long at its end an emoji floats up by `lift`, which warns that it is going.
    pub leaving: Millis,
    pub lift: i32,
    /// What [`super::Twist::Spin`] adds, in degrees a second.
    pub twist_spin: i32,
    /// How far [`super::Twist::Breeze`] swings a formation each way, and how long a whole swing takes.
    pub swing: i32,
    pub swing_period: Millis,
}

#[derive(Debug)]
pub(super) struct ComboStep {
    /// The combo's length.
    pub from: u32,
    /// How long the player may dawdle.
    pub patience: Tick,
}

impl Tuning {
    pub(super) fn length(&self) -> Millis {
        self.phases.len() as Millis * self.phase_length
    }
}

const EVERY_SHAPE: &[&Formation] = &[&ROW, &ARC, &FOUNTAIN, &SPIRAL, &WAVE, &RING, &LANES];

#[rustfmt::skip]
const PHASES: &[Phase] = &[
    Phase { life: 2700, danger: 0, singles: &[10, 2900, 5900, 8800], formations: &[1000, 4000, 7000], pool: &[&ROW, &ARC, &WAVE] },
    Phase { life: 2400, danger: 1, singles: &[0, 4950], formations: &[1100, 3050, 6150, 8100], pool: &[&ROW, &ARC, &FOUNTAIN, &RING] },
    Phase { life: 2200, danger: 1, singles: &[0], formations: &[1000, 2800, 4600, 6400, 8200], pool: EVERY_SHAPE },
    Phase { life: 2100, danger: 2, singles: &[0], formations: &[1000, 2800, 4600, 6400, 8200], pool: EVERY_SHAPE },
    Phase { life: 1900, danger: 2, singles: &[0], formations: &[900, 2400, 3900, 5400, 6900, 8400], pool: EVERY_SHAPE },
    Phase { life: 1800, danger: 3, singles: &[0], formations: &[700, 2100, 3500], pool: EVERY_SHAPE },
];

pub(super) const V1: Tuning = Tuning {
    phases: PHASES,
    phase_length: 10_000,
    finale: &[(55_000, &GOLDEN_ARCS), (56_550, &GOLDEN_RING), (58_100, &GOLDEN_HEART)],
    finale_seconds: 5,
    large_formations: &[&FOUNTAIN, &SPIRAL, &RING, &LANES],
    // 🍓 🍌 🥝 🍇 🍊 🫐 🍉 🍒 🍐 🍑
    fruit: &[1, 2, 3, 4, 5, 9, 10, 12, 16, 23],
    // 🌸 🥑 🌶️ 🌷 🍄 🍍 🥭 🌺
    gold: &[7, 13, 17, 19, 21, 26, 34, 36],
    spikes: &[Hazard::Skull, Hazard::Crossbones, Hazard::Poo],

    motion: Motion {
        radius: 1170,
        stagger: 30,
        arriving: 420,
        leaving: 360,
        lift: 300,
        twist_spin: 35,
        swing: 230,
        swing_period: 1700,
    },
    fruit_radius: 220,
    gold_radius: 245,
    spike_radius: 205,
    reach: 260,
    near_miss: 460,
    sting: 175,
    noticed_after: 300,

    fruit_points: 1,
    gold_points: 3,
    spike_cost: 10,
    steps: &[
        ComboStep { from: 0, patience: SECOND * 3 / 2 },
        ComboStep { from: 5, patience: SECOND * 3 / 2 },
        ComboStep { from: 15, patience: SECOND * 5 / 4 },
        ComboStep { from: 30, patience: SECOND },
    ],
    frenzy_every: 40,
    fever_frenzy_every: 25,
    frenzy_length: 4 * SECOND,
    frenzy_multiplier: 2,
};
