use crate::flap::SECOND;
use crate::flap::trek::Tuning as CourseTuning;
use crate::flap::trek::Twist::{Gusts, Moon, Rain, Stairs, Tide, Tunnels, Wind};
use crate::flap::trek::tuning::{H, V1 as TREK};
use crate::{Handicap, Tick};

/// The numbers that balance the race. `cargo xtask balance flap` shows what they do to simulated players.
#[derive(Debug)]
pub struct Tuning {
    /// Its `bird_x` is where the leader flies.
    pub course: CourseTuning,
    pub rounds_to_win: u32,
    /// The count before a round, and the cheering after it.
    pub count: Tick,
    pub cheer: Tick,
    /// The points that each level of a handicap gives to those who have none, as a round begins.
    pub(super) head_starts: [u32; Handicap::ALL.len()],

    /// From one place in the flock to the next.
    pub spacing: i32,
    /// How fast a bird changes its place among pipes, and in clear sky. Both are less than the scroll, so that no bird
    /// ever goes backward along the course.
    pub(super) glide: i32,
    pub(super) sprint: i32,

    /// How long a crashed bird falls, and how long its bubble then takes to bring it back.
    pub(super) tumble: Tick,
    pub(super) lift: Tick,
    /// How long a bird is protected once it has left its bubble.
    pub(super) grace: Tick,
    /// How far below the middle of a gap a bubble holds its bird, so that the first flap keeps it in the gap.
    pub(super) hang: i32,
    /// The height at which the birds wait between rounds.
    pub(super) rest_y: i32,
}

pub(super) const V1: Tuning = Tuning {
    course: CourseTuning {
        bird_x: 305 * H,
        first_pipe: 865 * H,
        pipes: 7..=7,
        longest: 3850 * H,
        before_gate: 700 * H,
        after_gate: 560 * H,
        gaps: &[290, 245, 225, 212, 205, 200, 195, 190],
        pairs_from: 10,
        // Trek's, and the last two, which would make a round too short.
        never_paired: &[
            [Moon, Rain],
            [Moon, Gusts],
            [Stairs, Tunnels],
            [Stairs, Gusts],
            [Stairs, Tide],
            [Wind, Gusts],
            [Wind, Tide],
        ],
        star_chance: 55,
        shield_chance: 100,
        shields_from: 2,
        shields_every: 2,
        ..TREK
    },
    rounds_to_win: 3,
    count: 3 * SECOND,
    cheer: 3 * SECOND,
    head_starts: [0, 3, 6],

    spacing: 85 * H,
    glide: 1200,
    sprint: 4000,

    tumble: 40,
    lift: 45,
    grace: 110,
    hang: 35 * H,
    rest_y: 600 * H,
};
