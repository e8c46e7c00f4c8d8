//! The daily challenges' medals. They are read off the stored scores, so a day that was played before there were medals
//! has one too.

use games::{Day, Mode};
use profile::Profile;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum DailyMedal {
    Bronze,
    Silver,
    Gold,
}

impl DailyMedal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn stars(self) -> u32 {
        self as u32 + 1
    }

    /// At any speed.
    pub fn earned(profile: &Profile, mode: &Mode, day: Day) -> Option<Self> {
        Self::for_score(targets(mode)?, profile.record_of(mode).daily_best_at_any_speed(day)?)
    }

    fn for_score(targets: [u64; 3], score: u64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&medal| score >= targets[medal as usize])
    }
}

/// The least score for each medal. `None` if the mode has no daily.
pub fn targets(mode: &Mode) -> Option<[u64; 3]> {
    mode.daily.as_ref().map(|daily| daily.medals)
}

/// Every daily that has been played, mode by mode.
pub(crate) fn played(profile: &Profile) -> impl Iterator<Item = (Day, Option<DailyMedal>)> {
    let modes = Mode::all().filter_map(|mode| Some((profile.record_of(mode), targets(mode)?)));
    modes.flat_map(|(record, targets)| {
        let medal = move |day| DailyMedal::for_score(targets, record.daily_best_at_any_speed(day)?);
        record.daily_days().map(move |day| (day, medal(day)))
    })
}
