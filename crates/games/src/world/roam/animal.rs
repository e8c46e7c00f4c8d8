use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::world::{Angle, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Species {
    Hen,
    Duck,
    Pig,
    Squirrel,
    Rabbit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Gait {
    Resting,
    Strolling,
    Fleeing,
    /// Out of breath, which is the hunter's chance.
    Winded,
}

/// What can be seen of an animal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Animal {
    pub species: Species,
    pub at: Spot,
    pub heading: Angle,
    pub gait: Gait,
}
