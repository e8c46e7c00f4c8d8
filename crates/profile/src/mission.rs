//! What is remembered of one mission. A finished one returns for another round, which starts from nothing.

use serde::{Deserialize, Serialize};

use crate::counts::WriterId;
use crate::merge::Merge;
use crate::table::Table;

/// No honest figure is larger, and sums of such figures cannot overflow.
pub(crate) const LARGEST: u32 = 1_000_000;

/// How a mission stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MissionRecord {
    /// How many times it has been finished.
    pub round: u32,
    /// The best of one run, or the sum over all runs and devices.
    pub value: u32,
    /// When it was dealt, in deals. `None` if it has not been, or was swapped since.
    pub dealt: Option<u32>,
    pub swaps: u32,
    /// Runs since it was dealt or last moved.
    pub idle_runs: u32,
}

/// The fields after `stars` belong to the round in progress.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mission {
    round: u32,
    /// What the finished rounds have paid.
    stars: u32,
    /// The number of the deal that last brought it, from 1.
    dealt: u32,
    /// How often it has been swapped, and the deal that was last given up.
    swapped: [u32; 2],
    /// For a mission that must be done in one run.
    best: u32,
    /// For a mission that counts over many runs: by writer, or by what may count only once.
    sums: Table<WriterId, u32>,
    /// A deal and a value, and how many runs have ended with the mission standing at those.
    idle: [u32; 3],
}

impl Mission {
    pub(crate) fn record(&self) -> MissionRecord {
        let value = self.sums.values().fold(self.best.min(LARGEST), |sum, &more| sum.saturating_add(more.min(LARGEST)));
        let (dealt, [swaps, given_up], [idle_deal, idle_value, idle_runs]) = (self.dealt(), self.swapped, self.idle);
        MissionRecord {
            round: self.round.min(LARGEST),
            value,
            dealt: (dealt > given_up).then_some(dealt),
            swaps: swaps.min(LARGEST),
            idle_runs: if (idle_deal, idle_value) == (dealt, value) { idle_runs.min(LARGEST) } else { 0 },
        }
    }

    pub(crate) fn stars(&self) -> u32 {
        self.stars.min(LARGEST)
    }

    pub(crate) fn dealt(&self) -> u32 {
        self.dealt.min(LARGEST)
    }

    pub(crate) fn deal(&mut self, deal: u32) {
        self.dealt = deal;
    }

    /// It keeps its progress, for when it is dealt again.
    pub fn swap(&mut self) {
        self.swapped = [self.record().swaps + 1, self.dealt()];
    }

    /// For a mission that counts over many runs.
    pub fn add(&mut self, writer: WriterId, more: u32) {
        let sum = self.sums.entry(writer);
        *sum = sum.saturating_add(more);
    }

    /// The same, for something that counts once in a round however often it is done. `key` says which it is.
    pub fn add_once(&mut self, key: u32) {
        self.sums.entry(key).merge(&1);
    }

    /// For a mission that must be done in one run.
    pub fn note_best(&mut self, value: u32) {
        self.best.merge(&value);
    }

    pub fn note_idle_run(&mut self) {
        let MissionRecord { dealt, value, idle_runs, .. } = self.record();
        self.idle = self.idle.max([dealt.unwrap_or(0), value, idle_runs + 1]);
    }

    /// Copies that finish the same round end up equal, so it is paid once.
    pub fn finish(&mut self, stars: u32) {
        *self = Self { round: self.round.saturating_add(1), stars: self.stars() + stars, ..Self::default() };
    }

    /// A later round ends the progress of the one before, so it must have paid for that.
    pub(crate) fn could_follow(&self, earlier: &Self) -> bool {
        self.round <= earlier.round || self.round < LARGEST && self.stars() > earlier.stars()
    }

    /// It keeps its progress.
    pub(crate) fn forget_deals(&mut self) {
        (self.dealt, self.swapped, self.idle) = Default::default();
    }
}

impl Merge for Mission {
    fn merge(&mut self, other: &Self) {
        let Self { round, stars, dealt, swapped, best, sums, idle } = other;
        self.stars.merge(stars);
        if *round > self.round {
            *self = Self { stars: self.stars, ..other.clone() };
        } else if *round == self.round {
            self.dealt.merge(dealt);
            self.best.merge(best);
            self.sums.merge(sums);
            (self.swapped, self.idle) = (self.swapped.max(*swapped), self.idle.max(*idle));
        }
    }
}
