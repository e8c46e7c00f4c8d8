use games::Game;
use games::flap::classic::{Event, Flap, Medal};
use games::flap::{State, WIDTH};
use serde::Serialize;
use ts_rs::TS;

use crate::cabinets::flap::flight::{FlightView, PipeView, heights};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FlapClassicScene {
    pub flight: FlightView,
    /// Only those that have come over the right edge, however wide the screen is.
    pub pipes: Vec<PipeView>,
    /// A daily has neither.
    pub medal: Option<Medal>,
    pub next_medal_at: Option<u64>,
    pub events: Vec<Event>,
}

impl FlapClassicScene {
    /// `ahead` is the share of the coming tick that has passed.
    pub(super) fn new(game: &Flap, flight: FlightView, ahead: f64, events: Vec<Event>, shows_medals: bool) -> Self {
        let tuning = game.tuning;
        let slid = if game.state == State::Flying { ahead * heights(tuning.scroll) } else { 0.0 };
        let pipes = game.pipes.iter().map(|pipe| PipeView {
            x: heights(pipe.x) - slid,
            width: heights(tuning.pipe_width),
            gap_top: heights(pipe.gap_top),
            gap_bottom: heights(pipe.gap_top + tuning.gap),
        });
        let next_medal_at = Medal::ALL.map(Medal::least_score).into_iter().find(|&least| least > game.score());
        Self {
            flight,
            pipes: pipes.filter(|pipe| pipe.x < heights(WIDTH)).collect(),
            medal: game.medal().filter(|_| shows_medals),
            next_medal_at: next_medal_at.filter(|_| shows_medals),
            events,
        }
    }
}
