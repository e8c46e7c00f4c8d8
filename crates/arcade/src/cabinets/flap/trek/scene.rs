use games::Game;
use games::flap::WIDTH;
use games::flap::trek::{Event, Prize, Stretch, Trek, Twists};
use serde::Serialize;
use ts_rs::TS;

use crate::cabinets::flap::flight::{FlightView, PipeView, heights};

/// The lists have only what has come over the right edge, however wide the screen is.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TrekScene {
    pub flight: FlightView,
    pub pipes: Vec<TrekPipe>,
    pub pickups: Vec<TrekPickup>,
    pub gusts: Vec<TrekGust>,
    pub stretch: TrekStretch,
    pub next: TrekStretch,
    /// Goes from 0 to 1 between a stretch's last pipe and the next one's gate.
    pub approach: f64,
    /// How far from the bird the dark is lit.
    pub light: f64,
    pub stars: u32,
    /// Those that were picked up while the bird had one. Each scores as a star does.
    pub spare_shields: u64,
    pub star_points: u64,
    pub pipes_passed: u32,
    pub has_shield: bool,
    /// What is left of a spent shield's protection, from 1 to 0.
    pub grace: f64,
    /// Each stretch that was entered. Filled in once the run is over.
    pub route: Vec<Twists>,
    pub events: Vec<Event>,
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

impl TrekScene {
    /// `slid` is how far the course has moved since the last tick.
    pub(super) fn new(game: &Trek, flight: FlightView, slid: i32, events: Vec<Event>) -> Self {
        let (course, tuning) = (&game.course, game.tuning);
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
        let pickups = course.pickups().iter().filter(|pickup| pickup.x - slid < WIDTH + tuning.reach);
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
            flight,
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
            stars: game.stars,
            spare_shields: (game.score() - u64::from(course.pipes_passed)) / tuning.star_points - u64::from(game.stars),
            star_points: tuning.star_points,
            pipes_passed: course.pipes_passed,
            has_shield: game.has_shield,
            grace: f64::from(game.grace) / f64::from(tuning.grace),
            route: if game.outcome().is_some() { course.route.clone() } else { Vec::new() },
            events,
        }
    }
}
