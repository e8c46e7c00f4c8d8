//! Lifetime counts. Each writer has its own, which only it changes and which only grow, so merging keeps the higher
//! copy of each and the total is their sum.

use games::MAX_SCORE;
use serde::{Deserialize, Serialize};

use crate::merge::Merge;
use crate::table::Table;

/// By the name of what is counted, such as an emoji or a medal.
pub type Counts = Table<String, u64>;
/// A random number. No two open copies of the game count under the same one.
pub type WriterId = u32;

/// A count is taken back, as when a better medal replaces it, by counting its name with this in front.
const TAKEN_BACK: char = '-';

/// A writer that its last user has finished with. Reusing it keeps the profile from growing with every visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IdleWriter {
    pub writer: WriterId,
    /// Its [`crate::Profile::written_by`]. A profile with any other lacks some of its counts, and must not add to them.
    pub total: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct CountsByWriter(Table<WriterId, Table<String, u64>>);

impl CountsByWriter {
    pub fn count(&mut self, writer: WriterId, name: &str, change: i64) {
        self.count_on_from(&Self::default(), writer, name, change);
    }

    /// A count that is not here yet goes on from its figure in `earlier`.
    pub fn count_on_from(&mut self, earlier: &Self, writer: WriterId, name: &str, change: i64) {
        let name = if change < 0 { format!("{TAKEN_BACK}{name}") } else { name.into() };
        let held = |all: &Self| all.0.get(&writer)?.get(&name).copied();
        let count = held(self).or(held(earlier)).unwrap_or(0);
        *self.0.entry(writer).entry(name) = count.saturating_add(change.unsigned_abs()).min(MAX_SCORE);
    }

    pub fn totals(&self) -> Counts {
        let mut totals = Counts::default();
        for (name, &count) in self.all().filter(|(name, _)| !name.starts_with(TAKEN_BACK)) {
            add(&mut totals, name, count);
        }
        for (name, &taken) in self.all() {
            if let Some(name) = name.strip_prefix(TAKEN_BACK).filter(|&name| totals.get(name).is_some()) {
                let total = totals.entry(name.into());
                *total = total.saturating_sub(taken);
            }
        }
        totals
    }

    /// For the counts from a file. They may take back only what they also bring.
    pub fn give_way_to(&mut self, ours: &Self) {
        let mut both = ours.clone();
        both.merge(self);
        let [before, after] = [ours, &both].map(Self::sums);
        let of = |sums: &Counts, name: &str| sums.get(name).copied().unwrap_or(0);
        let gain = |name: &str| of(&after, name) - of(&before, name);
        for (_, counts) in self.0.iter_mut() {
            counts.retain(|name, _| name.strip_prefix(TAKEN_BACK).is_none_or(|counted| gain(name) <= gain(counted)));
        }
    }

    /// Over all writers, with what was taken back under its own name.
    fn sums(&self) -> Counts {
        let mut sums = Counts::default();
        self.all().for_each(|(name, &count)| add(&mut sums, name, count));
        sums
    }

    fn all(&self) -> impl Iterator<Item = (&String, &u64)> {
        self.0.values().flat_map(Table::iter)
    }

    pub fn written_by(&self, writer: WriterId) -> u64 {
        self.0.get(&writer).map_or(0, sum)
    }

    /// Drops the quarter of the writers that have counted least. Returns whether that is any.
    pub fn drop_least_writers(&mut self) -> bool {
        let how_many = self.0.iter().len() / 4;
        for _ in 0..how_many {
            if let Some((&least, _)) = self.0.iter().min_by_key(|(_, counts)| sum(counts)) {
                self.0.retain(|&writer, _| writer != least);
            }
        }
        how_many > 0
    }
}

impl Merge for CountsByWriter {
    fn merge(&mut self, other: &Self) {
        self.0.merge(&other.0);
    }
}

pub(crate) fn add(totals: &mut Counts, name: &str, count: u64) {
    let total = totals.entry(name.into());
    *total = total.saturating_add(count).min(MAX_SCORE);
}

fn sum(counts: &Table<String, u64>) -> u64 {
    counts.values().copied().fold(0, u64::saturating_add)
}
