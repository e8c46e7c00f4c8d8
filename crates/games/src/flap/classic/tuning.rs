use std::ops::RangeInclusive;

use crate::flap::{Air, HEIGHT, SECOND, WIDTH};

const TICKS: i32 = SECOND as i32;
/// Thousandths of the world's height and width.
const H: i32 = HEIGHT / 1000;
const W: i32 = WIDTH / 1000;

/// The numbers of one rules version.
#[derive(Debug)]
pub struct Tuning {
    pub gravity: i32,
    pub flap_speed: i32,
    pub fastest_fall: i32,
    pub bird_x: i32,
    pub start_y: i32,
    /// Of the bird's hit circle.
    pub radius: i32,
    pub ground: i32,
    pub scroll: i32,
    pub first_pipe: i32,
    pub spacing: i32,
    pub pipe_width: i32,
    pub gap: i32,
    pub gap_top: RangeInclusive<i32>,
}

impl Tuning {
    pub fn air(&self) -> Air {
        Air { gravity: self.gravity, flap_speed: self.flap_speed, fastest_fall: self.fastest_fall, drift: 0 }
    }
}

pub(in crate::flap) const V1: Tuning = Tuning {
    gravity: 2160 * H / (TICKS * TICKS),
    flap_speed: -600 * H / TICKS,
    fastest_fall: 940 * H / TICKS,
    bird_x: 290 * W,
    start_y: 395 * H,
    radius: 25 * H,
    ground: 861 * H,
    scroll: 420 * W / TICKS,
    first_pipe: 1400 * W,
    spacing: 560 * W,
    pipe_width: 164 * W,
    gap: 177 * H,
    gap_top: 188 * H..=538 * H,
};
