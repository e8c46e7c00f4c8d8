use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Bonus {
    /// 🧨 vaporises every bad emoji on screen.
    Dynamite,
    /// 📦 spawns an emoji on every tick for a second.
    Parcel,
    /// 🚀 doubles the tempo.
    Rocket,
    /// 🐌 halves the tempo.
    Snail,
}

impl Bonus {
    pub const ALL: [Self; 4] = [Self::Dynamite, Self::Parcel, Self::Rocket, Self::Snail];
}
