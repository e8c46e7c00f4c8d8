//! Lifetime counts. Each writer has its own, which only it changes and which only grow, so merging keeps the higher
//! copy of each and the total is their sum.

use std::collections::BTreeMap;

use games::{GameId, MAX_SCORE, Mode};
use serde::{Deserialize, Serialize};

use crate::record::slot;
use crate::{Profile, Record};

pub type Counts = BTreeMap<String, u64>;
/// A writer's random number. No two open copies of the game count under the same one.
pub type Device = u32;

/// The writer of counts that name none.
const UNNAMED: Device = 0;
/// A count is taken back, as when a better medal replaces it, by counting its name with this in front.
const TAKEN_BACK: char = '-';

/// A writer that its last user has finished with. Reusing it keeps the profile from growing with every visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IdleWriter {
    pub writer: Device,
    /// Its [`Profile::written_by`]. A profile with any other lacks some of its counts, and must not add to them.
    pub total: u64,
}

impl Profile {
    /// Over all of the game's modes, and all writers.
    pub fn lifetime(&self, game: GameId) -> Counts {
        let mut totals = Counts::new();
        for mode in game.modes() {
            combine(&mut totals, &self.record_of(mode).lifetime(), u64::saturating_add);
        }
        totals
    }

    /// Makes `device` the writer of each record's `counts`, unless they have one. Returns their writer.
    pub fn claim(&mut self, device: Device) -> Device {
        *self.device.get_or_insert(device)
    }

    pub fn count(&mut self, writer: Device, mode: &Mode, name: &str, change: i64) {
        let name = if change < 0 { format!("{TAKEN_BACK}{name}") } else { name.into() };
        let device = self.device;
        let count = self.record_of_mut(mode).counts_of(writer, device).entry(name).or_default();
        *count = count.saturating_add(change.unsigned_abs()).min(MAX_SCORE);
    }

    /// The sum of all that this writer has counted.
    pub fn written_by(&self, writer: Device) -> u64 {
        let theirs = self.games.values().flat_map(|record| record.writers(self.device)).filter(|(by, _)| *by == writer);
        theirs.flat_map(|(_, counts)| counts.values().copied()).fold(0, u64::saturating_add)
    }
}

impl Record {
    pub fn lifetime(&self) -> Counts {
        let mut totals = Counts::new();
        self.writers(None).for_each(|(_, counts)| combine(&mut totals, counts, u64::saturating_add));
        for (name, taken) in totals.clone().iter().filter(|(name, _)| name.starts_with(TAKEN_BACK)) {
            totals.remove(name);
            totals.entry(name[1..].into()).and_modify(|total| *total = total.saturating_sub(*taken));
        }
        totals
    }

    /// `devices` are this record's profile's and the other's.
    pub(crate) fn absorb_counts(&mut self, other: &Self, devices: [Option<Device>; 2]) {
        for (writer, counts) in other.writers(devices[1]) {
            combine(self.counts_of(writer, devices[0]), counts, u64::max);
        }
    }

    /// Lists `counts` among the other writers', where no build takes them for its own.
    pub(crate) fn disown_counts(&mut self, device: Option<Device>) {
        let counts = std::mem::take(&mut self.counts);
        if !counts.is_empty() {
            let listed = slot(&mut self.imported, (device.unwrap_or(UNNAMED), Counts::new()), |entry| entry.0);
            combine(&mut listed.1, &counts, u64::max);
        }
    }

    fn writers(&self, device: Option<Device>) -> impl Iterator<Item = (Device, &Counts)> {
        let others = self.imported.iter().map(|(writer, counts)| (*writer, counts));
        others.chain([(device.unwrap_or(UNNAMED), &self.counts)]).filter(|(_, counts)| !counts.is_empty())
    }

    fn counts_of(&mut self, writer: Device, device: Option<Device>) -> &mut Counts {
        // The first release takes unnamed counts for its own, so those of another profile stay in the list.
        if Some(writer) == device || writer == UNNAMED && device.is_none() && !self.counts.is_empty() {
            &mut self.counts
        } else {
            &mut slot(&mut self.imported, (writer, Counts::new()), |entry| entry.0).1
        }
    }
}

fn combine(ours: &mut Counts, theirs: &Counts, how: fn(u64, u64) -> u64) {
    for (name, &count) in theirs {
        let total = ours.entry(name.clone()).or_default();
        *total = how(*total, count).min(MAX_SCORE);
    }
}
