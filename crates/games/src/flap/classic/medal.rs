use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Platinum,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Platinum];

    pub fn for_score(score: u64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| score >= medal.least_score())
    }

    pub fn least_score(self) -> u64 {
        10 * (self as u64 + 1)
    }

    /// Its name in the profile.
    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold", "platinum"][self as usize]
    }
}
