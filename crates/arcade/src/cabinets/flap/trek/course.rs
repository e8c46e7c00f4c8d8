use games::flap::trek::{Course, Pickup, Prize, Stretch, Twist, Twists};
use games::flap::{HEIGHT, WIDTH};
use serde::Serialize;
use synth::{Music, Tune};
use ts_rs::TS;

use crate::cabinets::flap::flight::{PipeView, heights};

/// The lists have only what has come over the right edge, however wide the screen is.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TrekCourse {
    pub pipes: Vec<TrekPipe>,
    pub pickups: Vec<TrekPickup>,
    pub gusts: Vec<TrekGust>,
    pub stretch: TrekStretch,
    pub next: TrekStretch,
    /// Goes from 0 to 1 between a stretch's last pipe and the next one's gate.
    pub approach: f64,
    /// Where the bird flies, or the first of several.
    pub front: f64,
    /// How far from there the dark is lit.
    pub light: f64,
    pub star_points: u64,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TrekPipe {
    pub shape: PipeView,
    pub twists: Twists,
    pub is_broken: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct TrekPickup {
    pub prize: Prize,
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TrekGust {
    pub x: f64,
    pub width: f64,
    pub is_upward: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TrekStretch {
    /// From 1.
    pub number: u32,
    pub twists: Twists,
    /// Where its twists begin.
    pub gate: f64,
    pub pipes: u32,
    pub pipes_passed: u32,
}

impl TrekCourse {
    /// `slid` is how far the course has moved since the last tick. `is_left` chooses the pickups to show.
    pub(super) fn new(course: &Course, slid: i32, is_left: impl Fn(Pickup) -> bool) -> Self {
        let tuning = course.tuning;
        let pipes = course.pipes().iter().copied().filter(|pipe| pipe.x - slid < WIDTH).map(|mut pipe| {
            pipe.x -= slid;
            let (top, bottom) = pipe.gap();
            TrekPipe {
                shape: PipeView {
                    x: heights(pipe.x),
                    width: heights(pipe.width),
                    gap_top: heights(top),
                    gap_bottom: heights(bottom),
                },
                twists: pipe.twists,
                is_broken: pipe.is_broken,
            }
        });
        let pickups =
            course.pickups().iter().filter(|pickup| pickup.x - slid < WIDTH + tuning.reach && is_left(**pickup));
        let gusts = course.gusts().iter().filter(|gust| gust.x - slid < WIDTH);
        let stretch = |Stretch { number, twists, gate, pipes, pipes_passed }| TrekStretch {
            number,
            twists,
            gate: heights(gate - slid),
            pipes,
            pipes_passed,
        };
        let to_gate = f64::from(course.next_stretch().gate - slid - tuning.bird_x) / f64::from(tuning.before_gate);
        Self {
            pipes: pipes.collect(),
            pickups: pickups
                .map(|it| TrekPickup { prize: it.prize, x: heights(it.x - slid), y: heights(it.y) })
                .collect(),
            gusts: gusts
                .map(|it| TrekGust { x: heights(it.x - slid), width: heights(it.width), is_upward: it.drift < 0 })
                .collect(),
            stretch: stretch(course.stretch),
            next: stretch(course.next_stretch()),
            approach: (1.0 - to_gate).clamp(0.0, 1.0),
            light: heights(tuning.light),
            front: heights(tuning.bird_x),
            star_points: tuning.star_points,
        }
    }
}

/// How far the scenery has scrolled.
pub(super) fn distance(course: &Course, slid: i32) -> f64 {
    (course.distance + i64::from(slid)) as f64 / f64::from(HEIGHT)
}

/// The band grows with the trek, hurries in the wind, floats on the moon and hushes in the dark.
pub(super) fn music(stretch: Stretch) -> Music {
    let has = |twist| stretch.twists.has(twist);
    let pace = match (has(Twist::Wind), has(Twist::Moon)) {
        (true, _) => 2.0,
        (_, true) => 0.5,
        _ => 1.0,
    };
    let progress = if has(Twist::Dark) { 0 } else { stretch.number.into() };
    Music::new(Tune::Flap).layered(progress, [2, 4, 6]).paced(pace)
}
