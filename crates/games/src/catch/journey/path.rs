//! The curve of each kind of path.

use std::f32::consts::TAU;

use super::flight::Spot;
use super::stage::Path;

/// Which of a path's many curves one emoji takes. [`Path`] says what the lane and the depth, from 0 to 1, mean.
#[derive(Clone, Copy)]
pub(super) struct Course {
    pub lane: f32,
    pub depth: f32,
    pub is_mirrored: bool,
}

pub(super) fn sine(turns: f32) -> f32 {
    libm::sincosf(turns * TAU).0
}

impl Path {
    /// The first and the last lane are then the same.
    pub(super) fn is_round(self) -> bool {
        matches!(self, Self::Orbit | Self::Spiral | Self::Comet)
    }

    /// `time` is the share of its life that has passed.
    pub(super) fn spot(self, Course { lane, depth, is_mirrored }: Course, time: f32) -> Spot {
        let swaying =
            |reach: f32, swings: f32| reach + lane * (1.0 - 2.0 * reach) + reach * sine(swings * time + depth);
        let circling =
            |radius: f32, turns: f32| (0.5 + radius * sine(turns + 0.25) / 2.0, 0.5 + radius * sine(turns) / 2.0);
        let (across, down) = match self {
            Self::Rise => (swaying(0.03, 1.5), 1.0 - time),
            Self::Fall => (swaying(0.03, 1.5), time),
            Self::Snake => (swaying(0.3, 1.25), 1.0 - time),
            Self::Toss => (0.8 * lane + 0.2 * time, 1.0 - (0.55 + 0.45 * depth) * 4.0 * time * (1.0 - time)),
            // It drifts up at the very end, which warns that it is going.
            Self::Hang => (lane, 0.08 + 0.92 * depth + 0.008 * sine(2.0 * time) - 0.5 * (time - 0.85).max(0.0)),
            Self::Cross => (time, swaying(0.03, 1.5)),
            Self::Belt => return Spot::new(time, lane),
            Self::Slide => (time, 0.6 * lane + 0.4 * time),
            Self::Bounce => (time, 1.0 - (0.3 + 0.7 * depth) * sine(time).abs()),
            Self::Orbit => circling(0.35 + 0.65 * depth, lane + time),
            Self::Spiral => circling(1.0 - 0.75 * time, lane + 0.8 * time),
            Self::Comet => {
                let [from, to] = [lane, lane + 0.35 + 0.3 * depth].map(|turns| {
                    let (across, down) = circling(1.4, turns);
                    Spot::new(across.clamp(0.0, 1.0), down.clamp(0.0, 1.0))
                });
                let spot = from.toward(to, time);
                (spot.across, spot.down)
            }
        };
        Spot::new(if is_mirrored { 1.0 - across } else { across }, down)
    }
}
