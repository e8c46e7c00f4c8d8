//! The daily challenges' medals. They are read off the stored scores, so a day that was played before there were medals
//! has one too.

use games::{CatchMode, Day, FlapMode, Mode, ModeId};
use profile::{Profile, Record};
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
        Self::in_record(profile, profile.record_of(mode), mode, day)
    }

    /// `record` is the profile's for that mode, which is slow to look up for each of ten years of days.
    fn in_record(profile: &Profile, record: &Record, mode: &Mode, day: Day) -> Option<Self> {
        let (targets, score) = (targets_on(profile, mode, day)?, record.daily_best_at_any_speed(day)?);
        Self::ALL.into_iter().rfind(|&medal| score >= targets[medal as usize])
    }
}

/// The least score for each medal. `None` if the mode has no daily.
pub fn targets(mode: &Mode) -> Option<[u64; 3]> {
    mode.daily.as_ref().map(|daily| daily.medals)
}

/// Those, but no higher than what that day may have been played for. Older releases asked less for three of the golds.
pub fn targets_on(profile: &Profile, mode: &Mode, day: Day) -> Option<[u64; 3]> {
    let [bronze, silver, gold] = targets(mode)?;
    let old_gold = match mode.id {
        ModeId::Catch(CatchMode::Classic) => 10_000_000,
        ModeId::Flap(FlapMode::Classic) => 30,
        ModeId::Flap(FlapMode::Trek) => 150,
        _ => gold,
    };
    Some([bronze, silver, if profile.had_old_medals_on(day) { gold.min(old_gold) } else { gold }])
}

/// Every daily that has been played, mode by mode.
pub(crate) fn played(profile: &Profile) -> impl Iterator<Item = (Day, Option<DailyMedal>)> {
    Mode::all().filter(|mode| mode.daily.is_some()).flat_map(move |mode| {
        let record = profile.record_of(mode);
        record.daily_days().map(move |day| (day, DailyMedal::in_record(profile, record, mode, day)))
    })
}
