use std::collections::BTreeMap;

use games::{Day, MAX_SCORE, RunId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::splits::BestSplits;
use crate::{Moment, Unknown, keep_missing};

/// Runs remembered, and daily challenges: ten years' worth.
const MOST_RUNS: usize = 100;
const MOST_DAYS: usize = 3660;

pub type Counts = BTreeMap<String, u64>;
/// Tells one installation's counts from another's.
pub type Device = u32;

/// A run: when it began, its score, and its speed in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Entry(pub Moment, pub u64, pub u8);

/// All that is remembered of one mode.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Record {
    /// At full speed. Only this goes to a leaderboard.
    pub best: u64,
    /// The score of a run in progress, while it is above `best`. It is kept apart because a score can still fall.
    pub unfinished: u64,
    pub slow_best: u64,
    pub slow_unfinished: u64,
    /// Whether the player has been through this game's hints.
    pub taught: bool,
    /// Lifetime counts on this device, such as of each medal.
    pub counts: Counts,
    /// Those of other devices, each kept apart so that merging twice adds nothing.
    imported: Vec<(Device, Counts)>,
    /// Oldest first.
    pub recent: Vec<Entry>,
    /// Each daily challenge's best, oldest first.
    days: Vec<(Day, u64)>,
    #[serde(skip_serializing_if = "BestSplits::is_empty")]
    splits: BestSplits,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Record {
    pub fn best_at(&self, is_slow: bool) -> u64 {
        if is_slow { self.slow_best } else { self.best }
    }

    pub fn lifetime(&self) -> Counts {
        let mut totals = self.counts.clone();
        for (_, counts) in &self.imported {
            combine(&mut totals, counts, u64::saturating_add);
        }
        totals
    }

    pub fn daily_best(&self, day: Day) -> Option<u64> {
        self.days.iter().rfind(|(other, _)| *other == day).map(|&(_, best)| best)
    }

    /// Follows a run in progress. `banked` is final already, and `score` may yet change.
    pub fn follow(&mut self, score: u64, banked: u64, is_slow: bool) {
        let (best, unfinished) = match is_slow {
            true => (&mut self.slow_best, &mut self.slow_unfinished),
            false => (&mut self.best, &mut self.unfinished),
        };
        *best = banked.max(*best);
        *unfinished = if score > *best { score } else { 0 };
    }

    /// Counts the run in progress as finished.
    pub fn settle(&mut self) {
        self.best = self.best.max(std::mem::take(&mut self.unfinished));
        self.slow_best = self.slow_best.max(std::mem::take(&mut self.slow_unfinished));
    }

    pub fn change_count(&mut self, name: &str, change: i64) {
        let total = self.counts.entry(name.into()).or_default();
        *total = total.saturating_add_signed(change).min(MAX_SCORE);
    }

    /// The score at each whole second of the best run on this seed, if it is one of the few remembered.
    pub fn best_splits(&self, run: RunId, is_slow: bool) -> Option<&[u64]> {
        self.splits.get(run, is_slow)
    }

    /// `scores` end with the final one. They are kept if they are the seed's best.
    pub fn note_splits(&mut self, run: RunId, is_slow: bool, wanted_until: Moment, scores: Vec<u64>) {
        self.splits.note(run, is_slow, wanted_until, scores);
    }

    /// A run that is noted again, as it goes on, replaces its earlier entry.
    pub fn note_run(&mut self, entry: Entry) {
        *slot(&mut self.recent, entry, |entry| entry.0) = entry;
        self.recent.drain(..self.recent.len().saturating_sub(MOST_RUNS));
    }

    pub fn note_daily(&mut self, day: Day, score: u64) {
        let (_, best) = slot(&mut self.days, (day, 0), |entry| entry.0);
        *best = score.max(*best);
        self.days.drain(..self.days.len().saturating_sub(MOST_DAYS));
    }

    /// `devices` are this record's and the other's. A record without one is taken to be from this device.
    pub(crate) fn absorb(&mut self, other: &Self, devices: [Option<Device>; 2]) {
        let imported = other.imported.iter().map(|(device, counts)| (Some(*device), counts));
        for (device, counts) in imported.chain([(devices[1], &other.counts)]).filter(|(_, counts)| !counts.is_empty()) {
            let ours = match device.filter(|_| device != devices[0]) {
                Some(device) => &mut slot(&mut self.imported, (device, Counts::new()), |entry| entry.0).1,
                None => &mut self.counts,
            };
            combine(ours, counts, u64::max);
        }
        for &entry in &other.recent {
            if self.recent.iter().all(|ours| ours.0 != entry.0) {
                self.note_run(entry);
            }
        }
        other.days.iter().for_each(|&(day, best)| self.note_daily(day, best));
        self.best = self.best.max(other.best).max(other.unfinished);
        self.slow_best = self.slow_best.max(other.slow_best).max(other.slow_unfinished);
        self.splits.absorb(&other.splits);
        self.taught |= other.taught;
        keep_missing(&mut self.unknown, &other.unknown);
    }

    pub(crate) fn is_possible(&self) -> bool {
        let scores = self.recent.iter().map(|entry| entry.1).chain(self.days.iter().map(|&(_, best)| best));
        scores.chain([self.best, self.slow_best]).all(|score| score <= MAX_SCORE) && self.splits.is_possible()
    }
}

pub(crate) fn combine(ours: &mut Counts, theirs: &Counts, how: fn(u64, u64) -> u64) {
    for (name, &count) in theirs {
        let total = ours.entry(name.clone()).or_default();
        *total = how(*total, count).min(MAX_SCORE);
    }
}

/// The entry with the same key in a list that is ordered by key. `new` is put in if there is none.
fn slot<T>(list: &mut Vec<T>, new: T, key: fn(&T) -> u32) -> &mut T {
    let index = list.binary_search_by_key(&key(&new), key).unwrap_or_else(|index| {
        list.insert(index, new);
        index
    });
    &mut list[index]
}
