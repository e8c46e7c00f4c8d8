use games::Game;
use games::flap::trek::{Event, Trek, Twists};
use serde::Serialize;
use ts_rs::TS;

use super::course::TrekCourse;
use crate::cabinets::flap::flight::FlightView;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TrekScene {
    pub flight: FlightView,
    pub course: TrekCourse,
    pub stars: u32,
    /// Those that were picked up while the bird had one. Each scores as a star does.
    pub spare_shields: u64,
    pub pipes_passed: u32,
    pub has_shield: bool,
    /// What is left of a spent shield's protection, from 1 to 0.
    pub grace: f64,
    /// Each stretch that was entered. Filled in once the run is over.
    pub route: Vec<Twists>,
    pub events: Vec<Event>,
}

impl TrekScene {
    /// `slid` is how far the course has moved since the last tick.
    pub(super) fn new(game: &Trek, flight: FlightView, slid: i32, events: Vec<Event>) -> Self {
        let (course, tuning) = (&game.course, game.tuning);
        Self {
            flight,
            course: TrekCourse::new(course, slid, |_| true),
            stars: game.stars,
            spare_shields: (game.score() - u64::from(course.pipes_passed)) / tuning.star_points - u64::from(game.stars),
            pipes_passed: course.pipes_passed,
            has_shield: game.flier.has_shield,
            grace: f64::from(game.flier.grace) / f64::from(tuning.grace),
            route: if game.outcome().is_some() { course.route.clone() } else { Vec::new() },
            events,
        }
    }
}
