use games::{Day, MAX_SCORE, RunId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::splits::BestSplits;
use crate::{Counts, Device, Moment, Unknown, unknown};

/// Runs remembered, and daily challenges: ten years' worth.
const MOST_RUNS: usize = 100;
const MOST_DAYS: usize = 3660;

/// Each daily challenge's best, oldest first.
pub(crate) type Days = Vec<(Day, u64)>;

/// A run: when it began, its score, and its speed in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Entry(pub Moment, pub u64, pub u8);

/// All that is remembered of one mode.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Record {
    /// At full speed.
    pub best: u64,
    /// The score of a run in progress, from a shell that keeps no [`crate::OpenRun`]. Whoever reads it counts it as final.
    pub unfinished: u64,
    pub slow_best: u64,
    pub slow_unfinished: u64,
    /// Whether the player has been through this game's hints.
    pub taught: bool,
    /// The lifetime counts of the profile's `device`, such as of each medal.
    pub counts: Counts,
    /// Those of every other writer.
    pub(crate) imported: Vec<(Device, Counts)>,
    /// Oldest first.
    pub recent: Vec<Entry>,
    /// A day that was played only slowly has 0.
    pub(crate) days: Days,

    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) slow_days: Days,
    /// The best that was played and not imported.
    #[serde(skip_serializing_if = "is_zero")]
    earned: u64,
    #[serde(skip_serializing_if = "is_zero")]
    pub(crate) imported_best: u64,
    #[serde(skip_serializing_if = "BestSplits::is_empty")]
    splits: BestSplits,
    /// In a mode that is played in stages.
    #[serde(skip_serializing_if = "Unknown::is_empty")]
    pub(crate) stages: Unknown,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Record {
    pub fn best_at(&self, is_slow: bool) -> u64 {
        if is_slow { self.slow_best } else { self.best }
    }

    /// What may go to a leaderboard. The first release does not set `earned`, so a best above any import counts too.
    pub fn earned_best(&self) -> u64 {
        if self.best > self.imported_best { self.best } else { self.earned }
    }

    /// At full speed. `None` if that day's challenge was not played at all.
    pub fn daily_best(&self, day: Day) -> Option<u64> {
        best_on(&self.days, day)
    }

    pub fn slow_daily_best(&self, day: Day) -> Option<u64> {
        best_on(&self.slow_days, day)
    }

    pub fn daily_best_at_any_speed(&self, day: Day) -> Option<u64> {
        self.daily_best(day).max(self.slow_daily_best(day))
    }

    /// Those on which the daily challenge was played, oldest first.
    pub fn daily_days(&self) -> impl Iterator<Item = Day> {
        self.days.iter().map(|&(day, _)| day)
    }

    /// The score at each whole second of the best run on this seed, if it is one of the few remembered.
    pub fn best_splits(&self, run: RunId, is_slow: bool) -> Option<&[u64]> {
        self.splits.get(run, is_slow)
    }

    /// `scores` end with the final one. They are kept if they are the seed's best.
    pub fn note_splits(&mut self, run: RunId, is_slow: bool, wanted_until: Moment, scores: Vec<u64>) {
        self.splits.note(run, is_slow, wanted_until, scores);
    }

    /// Counts a final score. A run that is noted again, after a continue, keeps its higher one.
    pub fn note_result(&mut self, entry @ Entry(_, score, speed): Entry, daily: Option<Day>) {
        let is_slow = speed < 100;
        self.note_run(entry);
        if is_slow {
            self.slow_best = self.slow_best.max(score);
        } else {
            (self.best, self.earned) = (self.best.max(score), self.earned.max(score));
        }
        if let Some(day) = daily {
            note_day(&mut self.days, (day, if is_slow { 0 } else { score }));
            if is_slow {
                note_day(&mut self.slow_days, (day, score));
            }
        }
    }

    pub(crate) fn note_run(&mut self, entry: Entry) {
        keep_greater(&mut self.recent, entry, |entry| entry.0, MOST_RUNS);
    }

    /// `devices` are this record's profile's and the other's.
    pub(crate) fn absorb(&mut self, other: &Self, devices: [Option<Device>; 2]) {
        self.absorb_counts(other, devices);
        other.recent.iter().for_each(|&entry| self.note_run(entry));
        other.days.iter().for_each(|&day| note_day(&mut self.days, day));
        other.slow_days.iter().for_each(|&day| note_day(&mut self.slow_days, day));
        self.best = self.best.max(other.best).max(other.unfinished);
        self.slow_best = self.slow_best.max(other.slow_best).max(other.slow_unfinished);
        self.earned = self.earned.max(other.earned);
        self.imported_best = self.imported_best.max(other.imported_best);
        self.splits.absorb(&other.splits);
        unknown::merge(&mut self.stages, &other.stages);
        self.taught |= other.taught;
        unknown::merge(&mut self.unknown, &other.unknown);
    }

    /// `ours` is the record that it is about to be merged into.
    pub(crate) fn mark_as_imported(&mut self, ours: Option<&Self>) {
        (self.earned, self.imported_best) = (ours.map_or(0, Self::earned_best), self.best);
    }

    pub(crate) fn keep_later_keys(&mut self) {
        let Self { slow_days, earned, imported_best, splits, stages, unknown, .. } = std::mem::take(self);
        *self = Self { slow_days, earned, imported_best, splits, stages, unknown, ..Self::default() };
    }

    /// For one that has just been read: its lists are put in order, and a run in progress counts as finished.
    pub(crate) fn tidy(&mut self, device: Option<Device>) {
        let read = std::mem::take(self);
        self.counts = read.counts.clone();
        self.absorb(&read, [device; 2]);
    }

    pub(crate) fn is_possible(&self) -> bool {
        let days = self.days.iter().chain(&self.slow_days).map(|&(_, best)| best);
        let mut scores = self.recent.iter().map(|entry| entry.1).chain(days).chain([self.best, self.slow_best]);
        scores.all(|score| score <= MAX_SCORE) && self.earned <= MAX_SCORE && self.splits.is_possible()
    }
}

fn is_zero(score: &u64) -> bool {
    *score == 0
}

fn best_on(days: &Days, day: Day) -> Option<u64> {
    days.binary_search_by_key(&day, |entry| entry.0).ok().map(|index| days[index].1)
}

pub(crate) fn note_day(days: &mut Days, entry: (Day, u64)) {
    keep_greater(days, entry, |entry| entry.0, MOST_DAYS);
}

/// Keeps the greater of `new` and the entry with its key, and then only the last `most` entries.
fn keep_greater<T: Copy + Ord>(list: &mut Vec<T>, new: T, key: fn(&T) -> u32, most: usize) {
    let entry = slot(list, new, key);
    *entry = new.max(*entry);
    list.drain(..list.len().saturating_sub(most));
}

/// The entry with the same key in a list that is ordered by key. `new` is put in if there is none.
pub(crate) fn slot<T>(list: &mut Vec<T>, new: T, key: fn(&T) -> u32) -> &mut T {
    let index = list.binary_search_by_key(&key(&new), key).unwrap_or_else(|index| {
        list.insert(index, new);
        index
    });
    &mut list[index]
}
