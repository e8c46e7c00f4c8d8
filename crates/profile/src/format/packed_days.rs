//! Every mode's dailies as one short text, for the cloud: postcard's bytes in base64.

use base64ct::{Base64, Encoding};
use games::{Day, MAX_SCORE};
use serde_json::Value;

use crate::profile::Profile;
use crate::record::{Days, note_day};

pub const KEY: &str = "packedDays";

/// Each stretch of days in a row: its first day, and its scores.
type Stretches = Vec<(Day, Vec<u64>)>;
/// Each mode's key, with its dailies at full speed and below it.
type Packed = Vec<(String, [Stretches; 2])>;

/// Takes the dailies out of the profile.
pub fn pack(profile: &mut Profile) -> String {
    let records = profile.games.iter_mut();
    let packed: Packed =
        records.map(|(mode, record)| (mode.clone(), [&mut record.days, &mut record.slow_days].map(take))).collect();
    Base64::encode_string(&postcard::to_allocvec(&packed).unwrap_or_default())
}

/// `None` if the text cannot be read.
pub fn unpack(text: &Value, profile: &mut Profile) -> Option<()> {
    let packed: Packed = postcard::from_bytes(&Base64::decode_vec(text.as_str()?).ok()?).ok()?;
    for (mode, lists) in packed {
        let record = profile.games.entry(mode);
        for (days, stretches) in [&mut record.days, &mut record.slow_days].into_iter().zip(lists) {
            let entries = stretches.into_iter().flat_map(|(first, scores)| (first..=Day::MAX).zip(scores));
            entries.for_each(|(day, score)| note_day(days, (day, score.min(MAX_SCORE))));
        }
    }
    Some(())
}

fn take(days: &mut Days) -> Stretches {
    let days = std::mem::take(days);
    let in_a_row = days.chunk_by(|a, b| b.0 - a.0 == 1);
    in_a_row.map(|stretch| (stretch[0].0, stretch.iter().map(|&(_, score)| score).collect())).collect()
}
