//! How a stage is going, and how it ends.

use serde::Serialize;
use ts_rs::TS;

use super::{Event, Journey, SECOND};
use crate::Outcome;

/// The score, or on a boss's stage the damage and then the bonus for its fall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Meter {
    pub value: u32,
    /// One for each star. The first clears the stage, and a stage of version 1 has no other.
    pub marks: Vec<u32>,
    /// How many of them have been earned.
    pub stars: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "StageEnding")]
pub enum Ending {
    Time,
    Hearts,
    /// Nothing was left to do: the boss fell, or the finale was over.
    Goal,
}

impl Journey {
    pub fn meter(&self) -> Meter {
        match &self.terms {
            Some(terms) => terms.meter(self),
            None => Meter { value: self.meter_value(), marks: self.stage.marks.into(), stars: self.marks_passed },
        }
    }

    /// None until the stage is cleared.
    pub fn stars(&self) -> u8 {
        match &self.terms {
            _ if self.outcome != Some(Outcome::Won) => 0,
            Some(terms) => terms.stars(self).min(self.most_stars()),
            None => self.marks_passed,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.outcome.map(|_| match (self.hearts, self.ticks_left()) {
            (0, _) => Ending::Hearts,
            (_, 0) => Ending::Time,
            _ => Ending::Goal,
        })
    }

    /// A mark that has been passed is kept, however the stage ends.
    pub(super) fn judge(&mut self, events: &mut Vec<Event>) {
        if let Some(terms) = &self.terms {
            self.outcome = terms.outcome(self);
            return;
        }
        while self.marks_passed < self.most_stars()
            && self.meter_value() >= self.stage.marks[usize::from(self.marks_passed)]
        {
            self.marks_passed += 1;
            events.push(Event::MarkPassed { stars: self.marks_passed });
        }
        let is_out = self.hearts == 0 || self.ticks_left() == 0;
        self.outcome = match self.marks_passed {
            0 => is_out.then_some(Outcome::Lost),
            _ => (is_out || self.has_boss_fallen() || self.is_finale_over()).then_some(Outcome::Won),
        };
    }

    pub(super) fn fall_bonus(&self) -> u32 {
        self.spare_seconds() * self.tuning.second_bonus + self.hearts * self.tuning.heart_bonus
    }

    /// By the stage's own clock, which a continue does not wind back.
    pub(super) fn spare_seconds(&self) -> u32 {
        self.stage.seconds.saturating_sub(self.tick / SECOND)
    }

    pub(super) fn meter_value(&self) -> u32 {
        match self.boss {
            Some(_) if self.has_boss_fallen() => self.damage() + self.fall_bonus(),
            Some(_) => self.damage(),
            None => self.score,
        }
    }

    /// A continue forfeits the third.
    fn most_stars(&self) -> u8 {
        if self.continues > 0 { 2 } else { 3 }
    }
}
