//! The names of the lifetime counts that earn items. Profiles store them, so they never change.

use crate::feats::{Feat, Feats};

pub(crate) const POWER_UPS: &str = "powerUps";
pub(crate) const GOALS: &str = "goals";
pub(crate) const FLAGS: &str = "flags";
/// The matches that were played to their end.
pub const MATCHES: &str = "together";

/// What a run adds to the rest. A match adds to them too.
pub fn of(feats: &Feats) -> [(&'static str, u64); 3] {
    [(POWER_UPS, Feat::PowerUps), (GOALS, Feat::Goals), (FLAGS, Feat::Flags)]
        .map(|(name, feat)| (name, feats.of(feat).into()))
}
