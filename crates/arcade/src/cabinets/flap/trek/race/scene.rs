use games::flap::trek::race::{Event, Phase, Race, Racer, Status};
use games::flap::{SECOND, WIDTH};
use games::{Player, Tick};
use serde::Serialize;
use ts_rs::TS;

use crate::cabinets::flap::flight::{BirdView, heights};
use crate::cabinets::flap::trek::course::{self, TrekCourse};

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RaceScene {
    pub width: f64,
    pub ground: f64,
    /// How far the scenery has scrolled.
    pub distance: f64,
    /// It shows a pickup until every bird has taken it.
    pub course: TrekCourse,
    /// The number of the stretch whose gate is this round's finish.
    pub finish: u32,
    /// From the leader back.
    pub racers: Vec<RacerView>,
    /// From 1.
    pub round: u32,
    pub rounds_to_win: u32,
    pub phase: RacePhase,
    pub events: Vec<Event>,
}

/// Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "name", rename_all = "camelCase")]
pub enum RacePhase {
    Count {
        left: f64,
    },
    /// From 0 at the start to 1 at the flag.
    Flight {
        progress: f64,
    },
    /// For the leader, who has won the round. The last one's lasts into the result.
    Cheer {
        since: f64,
    },
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RacerView {
    pub player: Player,
    pub figure: &'static str,
    pub bird: BirdView,
    /// It is not flying by itself, and not falling.
    pub is_carried: bool,
    /// The same, during a round.
    pub is_in_bubble: bool,
    /// A flap would take it out of its bubble now.
    pub is_awaited: bool,
    pub points: u32,
    pub rounds_won: u32,
    pub has_match_point: bool,
    pub has_shield: bool,
    /// What is left of its protection, from 1 to 0.
    pub grace: f64,
}

impl RaceScene {
    /// `ahead` is the share of the coming tick that has passed.
    pub(super) fn new(race: &Race, ahead: f64, events: Vec<Event>) -> Self {
        let (course, racers) = (&race.course, race.flock.racers());
        let slid = (ahead * f64::from(course.scroll)) as i32;
        let seconds = |ticks: Tick| (f64::from(ticks) - ahead) / f64::from(SECOND);
        let cheer = |left| RacePhase::Cheer { since: seconds(race.tuning.cheer) - seconds(left) };
        Self {
            width: heights(WIDTH),
            ground: heights(course.tuning.ground),
            distance: course::distance(course, slid),
            course: TrekCourse::new(course, slid, |pickup| racers.iter().any(|racer| racer.can_take(pickup, course))),
            finish: race.finish(),
            racers: racers.iter().map(|racer| RacerView::new(race, racer, ahead)).collect(),
            round: race.round,
            rounds_to_win: race.tuning.rounds_to_win,
            phase: match race.phase {
                Phase::Count(left) => RacePhase::Count { left: seconds(left + 1) },
                Phase::Flight { flown, length } => RacePhase::Flight { progress: f64::from(flown) / f64::from(length) },
                Phase::Cheer(left) => cheer(left),
                Phase::Over => cheer(0),
            },
            events,
        }
    }
}

impl RacerView {
    fn new(race: &Race, racer: &Racer, ahead: f64) -> Self {
        let (flier, tuning) = (racer.flier, race.course.tuning);
        let x = flier.x + (ahead * f64::from(racer.glide)) as i32;
        let is_carried = matches!(racer.status, Status::Lifted(_) | Status::Carried);
        let is_racing = matches!(race.phase, Phase::Flight { .. });
        Self {
            player: racer.player,
            figure: racer.entrant.figure.emoji(),
            bird: BirdView::new((x, tuning.radius), [flier.bird, racer.next_bird(&race.course)], ahead, flier.state),
            is_carried,
            is_in_bubble: is_carried && is_racing,
            is_awaited: racer.status == Status::Carried && is_racing,
            points: racer.points,
            rounds_won: racer.rounds_won,
            has_match_point: race.has_match_point(racer),
            has_shield: flier.has_shield,
            grace: (f64::from(flier.grace) / f64::from(tuning.grace)).min(1.0),
        }
    }
}
