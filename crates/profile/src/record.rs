use games::{Day, MAX_SCORE, RunId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::chosen::Chosen;
use crate::counts::{Counts, CountsByWriter};
use crate::merge::Merge;
use crate::splits::BestSplits;
use crate::stages::{Stage, StageRecord};
use crate::table::{Table, slot};
use crate::time::{LATEST_MOMENT, Moment};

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
    pub slow_best: u64,
    /// The best that was played, and the best that came in a file.
    earned: u64,
    imported_best: u64,
    /// Whether the player has been through this mode's hints.
    pub taught: bool,
    pub(crate) counts: CountsByWriter,
    /// Oldest first.
    pub recent: Vec<Entry>,
    /// A day that was played only slowly has 0.
    pub(crate) days: Days,
    pub(crate) slow_days: Days,
    splits: BestSplits,
    /// By number, in a mode that is played in stages.
    stages: Table<u32, Stage>,
    left_off: Chosen<Option<u32>>,
}

impl Record {
    pub fn best_at(&self, is_slow: bool) -> u64 {
        if is_slow { self.slow_best } else { self.best }
    }

    /// What may go to a leaderboard. A best above every imported one can only have been played.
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

    /// Over all writers.
    pub fn lifetime(&self) -> Counts {
        self.counts.totals()
    }

    pub fn stage(&self, number: u32) -> StageRecord {
        self.stages.get(&number).map(Stage::record).unwrap_or_default()
    }

    /// Clearing or skipping a stage opens the next.
    pub fn is_stage_open(&self, number: u32) -> bool {
        number <= 1 || self.stage(number - 1).is_passed() || self.stage(number).is_passed()
    }

    /// The best that the run's stage was cleared with, under the same rules and at this speed.
    pub fn stage_best(&self, run: RunId, speed: u8) -> u64 {
        self.stages.get(&run.seed).map_or(0, |stage| stage.best(run.rules.into(), speed).into())
    }

    pub fn note_stage_best(&mut self, run: RunId, speed: u8, score: u64) {
        self.stages.entry(run.seed).note_best(run.rules.into(), speed, score.try_into().unwrap_or(u32::MAX));
    }

    pub fn note_clear(&mut self, number: u32, stars: u8, is_slow: bool) {
        self.stages.entry(number).note_clear(stars, is_slow);
    }

    pub fn note_loss(&mut self, number: u32) {
        self.stages.entry(number).note_loss();
    }

    pub fn note_skip(&mut self, number: u32) {
        self.stages.entry(number).note_skip();
    }

    /// The stage that the player was last at.
    pub fn left_off(&self) -> Option<u32> {
        *self.left_off
    }

    pub fn leave_off_at(&mut self, number: u32, now: Moment) {
        self.left_off.choose(Some(number), now);
    }

    fn note_run(&mut self, entry: Entry) {
        keep_greater(&mut self.recent, entry, |entry| &entry.0, MOST_RUNS);
    }

    /// For a record from a file. Drops whatever would push something out of `ours`, which it will be merged into.
    pub(crate) fn give_way_to(&mut self, ours: &Self) {
        (self.earned, self.imported_best) = (ours.earned_best(), self.best);
        self.counts.give_way_to(&ours.counts);
        self.recent.retain(|run| run.0 <= LATEST_MOMENT && ours.recent.iter().all(|own| own.0 != run.0));
        self.recent.drain(..(self.recent.len() + ours.recent.len()).saturating_sub(MOST_RUNS));
        for (days, ours) in [(&mut self.days, &ours.days), (&mut self.slow_days, &ours.slow_days)] {
            let is_new = |&(day, _): &(Day, u64)| best_on(ours, day).is_none();
            let mut excess = (ours.len() + days.iter().filter(|day| is_new(day)).count()).saturating_sub(MOST_DAYS);
            days.retain(|day| {
                let is_dropped = excess > 0 && is_new(day);
                excess -= usize::from(is_dropped);
                !is_dropped
            });
        }
        self.splits.give_way_to(&ours.splits);
        if ours.left_off().is_some() {
            self.left_off = Chosen::default();
        }
    }

    pub(crate) fn has_import(&self) -> bool {
        self.imported_best > 0
    }

    pub(crate) fn is_possible(&self) -> bool {
        let days = self.days.iter().chain(&self.slow_days).map(|&(_, best)| best);
        let mut scores = self.recent.iter().map(|entry| entry.1).chain(days).chain([self.best, self.slow_best]);
        scores.all(|score| score <= MAX_SCORE) && self.earned <= MAX_SCORE && self.splits.is_possible()
    }
}

impl Merge for Record {
    fn merge(&mut self, other: &Self) {
        let Self {
            best,
            slow_best,
            earned,
            imported_best,
            taught,
            counts,
            recent,
            days,
            slow_days,
            splits,
            stages,
            left_off,
        } = other;
        self.best.merge(best);
        self.slow_best.merge(slow_best);
        self.earned.merge(earned);
        self.imported_best.merge(imported_best);
        self.taught.merge(taught);
        self.counts.merge(counts);
        recent.iter().for_each(|&entry| self.note_run(entry));
        days.iter().for_each(|&day| note_day(&mut self.days, day));
        slow_days.iter().for_each(|&day| note_day(&mut self.slow_days, day));
        self.splits.merge(splits);
        self.stages.merge(stages);
        self.left_off.merge(left_off);
    }
}

fn best_on(days: &Days, day: Day) -> Option<u64> {
    days.binary_search_by_key(&day, |entry| entry.0).ok().map(|index| days[index].1)
}

pub(crate) fn note_day(days: &mut Days, entry: (Day, u64)) {
    keep_greater(days, entry, |entry| &entry.0, MOST_DAYS);
}

/// Keeps the greater of `new` and the entry with its key, and then only the last `most` entries.
fn keep_greater<T: Copy + Ord>(list: &mut Vec<T>, new: T, key: fn(&T) -> &u32, most: usize) {
    let entry = slot(list, new, key);
    *entry = new.max(*entry);
    list.drain(..list.len().saturating_sub(most));
}
