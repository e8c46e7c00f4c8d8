//! A profile as a portal's cloud holds it: within the size limit, and safe from the first release's writes.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use games::{Day, MAX_SCORE};

use crate::record::{Days, note_day};
use crate::{Profile, ProfileError};

/// In bytes of JSON. The platform allows 200,000, and the rest is for a damaged save that is kept aside.
const LARGEST: usize = 165_000;
/// Of each mode's dailies, this many of the latest stay where the first release reads them.
const PLAIN_DAYS: usize = 366;
const PACKED: &str = "packedDays";

/// Each stretch of days in a row: its first day, and its scores.
type Stretches = Vec<(Day, Vec<u64>)>;

/// Two values of the cloud's data. The first release rewrites `profile`, and passes `later` on as it found it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CloudSave {
    pub profile: String,
    /// The [`Profile::later_keys`], and the older dailies.
    pub later: String,
}

impl Profile {
    /// Copies that have merged all that the other has give the same text.
    pub fn to_cloud(&self) -> CloudSave {
        let mut plain = self.clone();
        // A fresh copy of the first release would adopt `device`, and become a second writer of its counts.
        let device = plain.device.take();
        plain.settings.date_other_changes();
        let mut packed = Vec::new();
        for (mode, record) in &mut plain.games {
            record.disown_counts(device);
            let old_days = record.days.drain(..record.days.len().saturating_sub(PLAIN_DAYS)).collect();
            packed.push((mode.clone(), [old_days, std::mem::take(&mut record.slow_days)].map(stretches)));
        }
        let mut later = plain.later_keys().to_json();
        later[PACKED] = STANDARD.encode(postcard::to_allocvec(&packed).unwrap_or_default()).into();
        loop {
            let save = CloudSave { profile: plain.to_json().to_string(), later: later.to_string() };
            if save.size() <= LARGEST || !plain.drop_least_writers() {
                return save;
            }
        }
    }

    /// Reads either value of a [`CloudSave`].
    pub fn from_cloud(text: &str) -> Result<Self, ProfileError> {
        let mut profile = Self::decode(text.as_bytes())?;
        let Some(packed) = profile.unknown.remove(PACKED) else { return Ok(profile) };
        let bytes = packed.as_str().and_then(|text| STANDARD.decode(text).ok());
        let packed: Option<Vec<(String, [Stretches; 2])>> = bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok());
        for (mode, lists) in packed.ok_or_else(|| ProfileError::Damaged("its dailies cannot be read".into()))? {
            let record = profile.games.entry(mode).or_default();
            for (days, stretches) in [&mut record.days, &mut record.slow_days].into_iter().zip(lists) {
                let entries = stretches.into_iter().flat_map(|(first, scores)| (first..=Day::MAX).zip(scores));
                entries.for_each(|(day, score)| note_day(days, (day, score.min(MAX_SCORE))));
            }
        }
        Ok(profile)
    }

    /// Leaves out a quarter of each mode's writers, those that have counted least. Their own devices still have them.
    fn drop_least_writers(&mut self) -> bool {
        let mut has_dropped = false;
        for writers in self.games.values_mut().map(|record| &mut record.imported).filter(|writers| writers.len() > 3) {
            for _ in 0..writers.len() / 4 {
                let total = |index: &usize| writers[*index].1.values().copied().fold(0, u64::saturating_add);
                writers.remove((0..writers.len()).min_by_key(total).unwrap_or_default());
            }
            has_dropped = true;
        }
        has_dropped
    }
}

impl CloudSave {
    /// As JSON strings, in bytes.
    pub fn size(&self) -> usize {
        serde_json::json!([self.profile, self.later]).to_string().len()
    }
}

fn stretches(days: Days) -> Stretches {
    let in_a_row = days.chunk_by(|a, b| b.0 - a.0 == 1);
    in_a_row.map(|stretch| (stretch[0].0, stretch.iter().map(|&(_, score)| score).collect())).collect()
}
