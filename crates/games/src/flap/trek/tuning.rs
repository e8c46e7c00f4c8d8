use std::ops::RangeInclusive;

use super::Twist::{Dark, Gusts, Moon, Rain, Squeeze, Stairs, Tide, Tunnels, Wind};
use super::motion::{Jaws, Sway};
use super::{Air, Gust, Twist, Twists};
use crate::Tick;
use crate::flap::HEIGHT;
use crate::flap::classic::V1 as CLASSIC;

/// A thousandth of the world's height.
pub(super) const H: i32 = HEIGHT / 1000;

/// The numbers that balance Trek. `cargo xtask balance` shows what they do to simulated players.
#[derive(Debug)]
pub struct Tuning {
    pub bird_x: i32,
    pub start_y: i32,
    /// Of the bird's hit circle.
    pub radius: i32,
    pub ground: i32,
    pub(super) air: Air,
    pub(super) scroll: i32,

    pub(super) first_pipe: i32,
    /// In a stretch.
    pub(super) pipes: RangeInclusive<i32>,
    /// A stretch has fewer pipes if they would take more room than this.
    pub(super) longest: i32,
    /// The clear sky from a stretch's last pipe to the next one's gate, and from there to its first pipe.
    pub before_gate: i32,
    pub(super) after_gate: i32,
    /// Where the middle of a gap may be.
    pub(super) middles: RangeInclusive<i32>,
    /// With no twist. Its gap is added to that of the stretch.
    pub(super) shape: Shape,
    /// Of each stretch in turn. The last is for all the rest.
    pub(super) gaps: &'static [i32],
    /// Every twist, with what it adds to the shape.
    pub(super) twists: &'static [(Twist, Shape)],
    /// The first stretch with two twists.
    pub(super) pairs_from: u32,
    pub(super) never_paired: &'static [[Twist; 2]],

    pub(super) sway: Sway,
    pub(super) jaws: Jaws,
    pub(super) wind_scroll: i32,
    /// The most that the scroll changes in a tick.
    pub(super) scroll_change: i32,
    pub(super) moon_air: Air,
    pub(super) rain_air: Air,
    /// How far from the bird the dark is lit.
    pub light: i32,
    /// Its place is measured from the pipe before it.
    pub(super) gust: Gust,

    /// A pickup is taken when the bird's centre is this near to its own.
    pub reach: i32,
    pub star_points: u64,
    /// In percent, for each pipe but a stretch's first.
    pub(super) star_chance: u32,
    pub(super) star_from_lip: i32,
    /// How far from the straight line a pickup between two pipes lies.
    pub(super) detour: i32,
    /// In percent, at the gate of stretch `shields_from`, and of every `shields_every` after it.
    pub(super) shield_chance: u32,
    pub(super) shields_from: u32,
    pub(super) shields_every: u32,
    /// How long a spent shield goes on protecting the bird.
    pub grace: Tick,
    /// How a shielded bird leaves the ground, against a flap.
    pub(super) bounce_percent: i32,
}

/// How a stretch's pipes are laid out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub gap: i32,
    pub width: i32,
    /// From one pipe to the next.
    pub space: i32,
    /// The most that a gap is above or below the one before.
    pub step: i32,
}

const fn shape(gap: i32, width: i32, space: i32, step: i32) -> Shape {
    Shape { gap: gap * H, width: width * H, space: space * H, step: step * H }
}

impl Tuning {
    pub fn twists(&self) -> impl Iterator<Item = Twist> {
        self.twists.iter().map(|&(twist, _)| twist)
    }

    /// The height of the bird's centre when it is on the ground.
    pub fn lowest(&self) -> i32 {
        self.ground - self.radius
    }

    /// Outside any gust.
    pub fn air_in(&self, twists: Twists) -> Air {
        match (twists.has(Moon), twists.has(Rain)) {
            (true, _) => self.moon_air,
            (_, true) => self.rain_air,
            _ => self.air,
        }
    }

    pub(super) fn may_have_shield(&self, stretch: u32) -> bool {
        stretch.checked_sub(self.shields_from).is_some_and(|since| since.is_multiple_of(self.shields_every))
    }

    pub(super) fn can_pair(&self, one: Twist, other: Twist) -> bool {
        one != other && !self.never_paired.iter().any(|pair| pair.contains(&one) && pair.contains(&other))
    }

    pub(super) fn shape_of(&self, stretch: u32, twists: Twists) -> Shape {
        let gap = self.shape.gap + H * self.gaps[(stretch as usize).min(self.gaps.len()) - 1];
        let changes = self.twists.iter().filter(|(twist, _)| twists.has(*twist));
        changes.fold(Shape { gap, ..self.shape }, |shape, (_, change)| Shape {
            gap: shape.gap + change.gap,
            width: shape.width + change.width,
            space: shape.space + change.space,
            step: shape.step + change.step,
        })
    }
}

pub(super) const V1: Tuning = Tuning {
    bird_x: CLASSIC.bird_x,
    start_y: CLASSIC.start_y,
    radius: CLASSIC.radius,
    ground: CLASSIC.ground,
    air: Air { gravity: CLASSIC.gravity, flap_speed: CLASSIC.flap_speed, fastest_fall: CLASSIC.fastest_fall, drift: 0 },
    scroll: CLASSIC.scroll,

    first_pipe: CLASSIC.first_pipe,
    pipes: 5..=6,
    longest: i32::MAX,
    before_gate: 440 * H,
    after_gate: 400 * H,
    middles: 290 * H..=620 * H,
    shape: shape(0, 118, 310, 170),
    gaps: &[280, 240, 218, 205, 197, 197, 190, 190, 185, 185, 181, 181, 177, 174, 171, 168, 165, 162],
    twists: &[
        (Tide, shape(36, 0, 30, -60)),
        (Squeeze, shape(-4, 0, 0, -20)),
        (Wind, shape(3, 0, 120, 0)),
        (Tunnels, shape(12, 210, 0, -10)),
        (Moon, shape(2, 0, 50, -40)),
        (Dark, shape(0, 0, 0, -15)),
        (Gusts, shape(8, 0, 130, 10)),
        (Stairs, shape(0, -28, -160, -106)),
        (Rain, shape(-8, 0, 0, 0)),
    ],
    pairs_from: 6,
    never_paired: &[[Moon, Rain], [Moon, Gusts], [Stairs, Tunnels], [Stairs, Gusts], [Stairs, Tide]],

    sway: Sway { reach: 45 * H, stroke: 480 * H, phase: 0 },
    jaws: Jaws { open: 95 * H, shut_at: 370 * H },
    wind_scroll: 5500,
    scroll_change: 30,
    moon_air: Air { gravity: 170, flap_speed: -5300, fastest_fall: 7500, drift: 0 },
    rain_air: Air { gravity: 540, flap_speed: -8600, fastest_fall: 14_000, drift: 0 },
    light: 330 * H,
    gust: Gust { x: 60 * H, width: 170 * H, drift: 2100 },

    reach: 50 * H,
    star_points: 2,
    star_chance: 45,
    star_from_lip: 30 * H,
    detour: 125 * H,
    shield_chance: 25,
    shields_from: 3,
    shields_every: 1,
    grace: 90,
    bounce_percent: 150,
};
