use crate::catch::Aspect;
use crate::catch::rush::tuning::{Motion, V1 as SOLO};
use crate::catch::rush::{self, Millis};

/// The numbers that balance a duel. `cargo xtask balance duel` shows what they do to simulated players.
#[derive(Debug)]
pub struct Tuning {
    pub(super) half: rush::Tuning,
    /// The tallest field and the widest. A formation fits both.
    pub(super) shapes: [Aspect; 2],
    /// In whole seconds' worth.
    pub(super) count_in: Millis,
    /// The catches that the first frenzy needs, and how many more each later one does.
    pub(super) first_charge: u32,
    pub(super) charge_growth: u32,
    pub(super) fever_charge_growth: u32,
    /// How many times the points of a player who is behind count, by how much greater the other's handicap is. Scores
    /// differ tenfold and vary little, so a factor that always applied would suit hardly any pair.
    pub(super) boosts: [u64; 3],
    /// A new leader is not called out sooner than this after the last.
    pub(super) between_calls: Millis,
}

const NEVER: u32 = u32::MAX;

pub(super) const V1: Tuning = Tuning {
    // Half a screen is small, so everything is a seventh larger.
    half: rush::Tuning {
        motion: Motion { radius: 1330, ..SOLO.motion },
        fruit_radius: 250,
        gold_radius: 280,
        spike_radius: 235,
        // This is 22 CSS px in half of the smallest phone.
        reach: 350,
        near_miss: 560,
        sting: 200,
        finale_seconds: 10,
        frenzy_every: NEVER,
        fever_frenzy_every: NEVER,
        ..SOLO
    },
    shapes: [Aspect(625), Aspect(1600)],
    count_in: 3000,
    first_charge: 10,
    charge_growth: 8,
    fever_charge_growth: 3,
    boosts: [1, 5, 15],
    between_calls: 2500,
};
