//! How well a run has gone.

use serde::Serialize;
use ts_rs::TS;

use super::Rush;

/// Each grade's least score, in percent of what the sky's good emoji are worth with no multiplier. A grade changes nothing
/// in a run, so these are no part of a rules version. They may be lowered, but raising one would mark old replays down.
const GRADES: [(Grade, u64); 5] = [(Grade::D, 0), (Grade::C, 30), (Grade::B, 120), (Grade::A, 280), (Grade::S, 460)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub enum Grade {
    D,
    C,
    B,
    A,
    S,
}

impl Rush {
    pub fn grade(&self) -> Grade {
        self.grades().take_while(|&(_, least)| self.score >= least).last().map_or(Grade::D, |(grade, _)| grade)
    }

    /// The grade above, and its least score.
    pub fn next_grade(&self) -> Option<(Grade, u64)> {
        self.grades().find(|&(_, least)| self.score < least)
    }

    /// They go by what this sky holds, so that a rich one is no easier. Each is a round ten.
    fn grades(&self) -> impl Iterator<Item = (Grade, u64)> {
        let worth: u64 = self.schedule.flights.iter().map(|flight| self.points_for(flight.role)).sum();
        GRADES.into_iter().map(move |(grade, percent)| (grade, worth * percent / 1000 * 10))
    }
}
