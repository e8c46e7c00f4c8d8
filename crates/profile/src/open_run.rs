use games::{Day, MAX_SCORE, Mode};
use serde::{Deserialize, Serialize};

use crate::earnings::Earnings;
use crate::in_place;
use crate::profile::Profile;
use crate::record::Entry;
use crate::time::Moment;

/// A run as it stands. A profile holds only final scores, because merging keeps the highest and a score can still fall.
/// So this is stored apart, where it costs little to write at every point. It has all that leaving the run would add.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenRun {
    /// A [`Mode::key`].
    pub mode: String,
    pub entry: Entry,
    pub daily: Option<Day>,
    /// Where it was played, in minutes east of UTC.
    pub zone: Option<i16>,
    #[serde(default, deserialize_with = "in_place::read")]
    pub earnings: Earnings,
    /// When it last changed.
    pub at: Moment,
}

impl OpenRun {
    /// `None` if this build lacks the mode, or the score cannot be true.
    pub fn known_mode(&self) -> Option<&'static Mode> {
        Mode::all().find(|mode| mode.key() == self.mode).filter(|_| self.entry.1 <= MAX_SCORE)
    }

    pub fn is_slow(&self) -> bool {
        self.entry.2 < 100
    }
}

impl Profile {
    /// Whether counting the run's score as final would add nothing.
    pub fn has_result_of(&self, run: &OpenRun) -> bool {
        let recent = self.games.get(&run.mode).map_or(&[][..], |record| &record.recent);
        recent.iter().any(|entry| entry.0 == run.entry.0 && entry.1 >= run.entry.1)
    }
}
