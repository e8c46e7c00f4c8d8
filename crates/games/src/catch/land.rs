use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A place with its own scenery and tune. Classic passes through one every ten levels, and Journey every ten stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Land {
    Orchard,
    Beach,
    Kitchen,
    Forest,
    Snow,
    Space,
}

impl Land {
    pub const ALL: [Self; 6] = [Self::Orchard, Self::Beach, Self::Kitchen, Self::Forest, Self::Snow, Self::Space];
    /// In levels or stages.
    pub const LENGTH: u32 = 10;

    /// `number` counts from 1. Past the last land, they come round again.
    pub fn at(number: u32) -> Self {
        Self::ALL[(number.saturating_sub(1) / Self::LENGTH) as usize % Self::ALL.len()]
    }
}
