//! What happens when the storage is full: the oldest boards make room for today's, and the operator is told.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use boards::Refusal;
use games::Day;
use governor::{DefaultKeyedRateLimiter, Quota};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;

use super::store::{DayBoard, NewEntry, Store, Usage};
use crate::lock::lock;
use crate::metrics::Metrics;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// In a day, new entries may displace one part in this many of what is stored. So a flood cannot wipe the boards.
const DAILY_PARTS: u64 = 4;
const WARNING_INTERVAL: Duration = Duration::from_secs(600);

pub struct Space {
    used: Gauge,
    most: Gauge,
    is_full: Gauge,
    displaced: Counter,
    /// When the present 24 hours began, and the bytes that have been displaced in them.
    spent: Mutex<(Instant, u64)>,
    warnings: DefaultKeyedRateLimiter<&'static str>,
}

impl Space {
    pub fn new(metrics: &mut Metrics) -> Self {
        let ([used, most, is_full], displaced) = ([(); 3].map(|()| Gauge::default()), Counter::default());
        let registry = &mut metrics.registry;
        registry.register("boards_used_bytes", "What the boards' storage holds", used.clone());
        registry.register("boards_limit_bytes", "What it may hold", most.clone());
        registry.register("boards_full", "Whether the last entry found no free space", is_full.clone());
        registry.register("displaced_entries", "Old entries that were deleted to make room", displaced.clone());
        let warnings = DefaultKeyedRateLimiter::keyed(Quota::with_period(WARNING_INTERVAL).expect("it is not zero"));
        Self { used, most, is_full, displaced, spent: Mutex::new((Instant::now(), 0)), warnings }
    }

    /// Boards before `first_open` are over, and may have to make room.
    pub fn add(&self, store: &dyn Store, board: DayBoard, entry: &NewEntry, first_open: Day) -> Result<(), Refusal> {
        match store.add(board, entry) {
            Err(Refusal::Full) => self.is_full.set(1),
            outcome => return outcome.inspect(|()| _ = self.is_full.set(0)),
        };
        let usage = self.measure(store)?;
        let before = if self.spend(0) < usage.used / DAILY_PARTS { first_open } else { 0 };
        let outcome = store.add_displacing(board, entry, before);
        match outcome {
            Ok(displaced @ 1..) => {
                // A store frees more than the entry needs, and the entries after it take the rest.
                let spare = store.usage().map_or(0, |after| usage.used.saturating_sub(after.used));
                self.spend(entry.file.len() as u64 + spare);
                self.displaced.inc_by(displaced as u64);
                self.warn("the boards' storage is full, so the oldest entries are being deleted", usage);
            }
            Err(Refusal::Full) => self.warn("the boards' storage is full, so entries are being refused", usage),
            _ => {}
        }
        outcome.map(drop)
    }

    pub fn measure(&self, store: &dyn Store) -> Result<Usage, Refusal> {
        let usage = store.usage()?;
        self.used.set(usage.used as i64);
        self.most.set(usage.most as i64);
        if usage.used >= usage.most / 10 * 9 {
            self.warn("the boards' storage is at least 90% full", usage);
        }
        Ok(usage)
    }

    /// Returns the day's total.
    fn spend(&self, bytes: u64) -> u64 {
        let (since, spent) = &mut *lock(&self.spent);
        if since.elapsed() >= DAY {
            (*since, *spent) = (Instant::now(), 0);
        }
        *spent += bytes;
        *spent
    }

    fn warn(&self, words: &'static str, Usage { used, most }: Usage) {
        if self.warnings.check_key(&words).is_ok() {
            let remedy = "free the disk, or raise --max-board-megabytes or Valkey's maxmemory";
            tracing::warn!(used_bytes = used, limit_bytes = most, remedy, "{words}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boards::store::{PlayerId, RunHash, Sqlite};

    #[test]
    fn a_flood_of_entries_displaces_only_a_part_of_the_old_boards() {
        let (folder, space) = (tempfile::tempdir().unwrap(), Space::new(&mut Metrics::new()));
        let store = Sqlite::open(folder.path(), 4 << 20).unwrap();
        let [old, open] = [9, 10].map(|day| DayBoard { mode: &games::catch::rush::MODE, day });
        let flood = |board: DayBoard| {
            let entry = |n| {
                let (player, run) = (PlayerId([n; 16]), RunHash([n; 16]));
                NewEntry { player, run, score: 1, ticket: 1, arrived: 1, file: vec![1; 100_000] }
            };
            (0..200).filter(|&n| space.add(&store, board, &entry(n), board.day).is_ok()).count() as u64
        };
        let (before, taken) = (flood(old), flood(open));
        assert!(taken >= before / 4 && store.total(old).unwrap() >= before * 2 / 3, "{before} {taken}");
    }
}
