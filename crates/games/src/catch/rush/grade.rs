use serde::Serialize;
use ts_rs::TS;

use super::{Role, Rush};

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
        self.tuning.grades.iter().map(move |&(grade, percent)| (grade, worth * percent / 1000 * 10))
    }

    pub(super) fn points_for(&self, role: Role) -> u64 {
        match role {
            Role::Fruit => self.tuning.fruit_points,
            Role::Gold => self.tuning.gold_points,
            Role::Spike => 0,
        }
    }
}
