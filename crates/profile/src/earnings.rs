use games::Mode;
use serde::{Deserialize, Serialize};

use crate::counts::{CountsByWriter, WriterId};
use crate::merge::Merge;
use crate::mission::{Mission, MissionRecord};
use crate::profile::Profile;
use crate::table::Table;

/// What a run has earned that the profile does not have yet: the counts and missions that it has moved, as they now
/// stand. They reach a profile by merging, so it makes no difference how often, or through which copy of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earnings {
    counts: CountsByWriter,
    missions: Table<String, Mission>,
}

impl Earnings {
    pub fn count(&mut self, profile: &Profile, writer: WriterId, mode: &Mode, name: &str, change: i64) {
        self.counts.count_on_from(&profile.record_of(mode).counts, writer, name, change);
    }

    pub fn mission_mut(&mut self, profile: &Profile, id: &str) -> &mut Mission {
        if self.missions.get(id).is_none() {
            *self.missions.entry(id.into()) = profile.goals.stored_mission(id);
        }
        self.missions.entry(id.into())
    }

    /// How it stands with these and the profile together.
    pub fn mission(&self, profile: &Profile, id: &str) -> MissionRecord {
        let mut both = profile.goals.stored_mission(id);
        self.missions.get(id).into_iter().for_each(|earned| both.merge(earned));
        both.record()
    }
}

impl Profile {
    /// `mode` is that of the run.
    pub fn add_earnings(&mut self, mode: &Mode, Earnings { counts, missions }: &Earnings) {
        if *counts != CountsByWriter::default() {
            self.record_of_mut(mode).counts.merge(counts);
        }
        self.goals.merge_missions(missions);
    }
}
