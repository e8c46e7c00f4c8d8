//! What lies on the ground.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Weapon;
use crate::Tick;
use crate::world::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Food {
    Apple,
    Berries,
    Melon,
    Egg,
    Bread,
    Corn,
    Nuts,
    Carrot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Garment {
    TopHat,
    Crown,
    SunHat,
    Mortarboard,
    Ribbon,
    Coat,
    Dress,
    LabCoat,
    Kimono,
    Shorts,
    Boots,
    Brogues,
}

impl Garment {
    /// Its place in an outfit.
    pub fn slot(self) -> usize {
        match self {
            Self::TopHat | Self::Crown | Self::SunHat | Self::Mortarboard | Self::Ribbon => 0,
            Self::Coat | Self::Dress | Self::LabCoat | Self::Kimono => 1,
            Self::Shorts => 2,
            Self::Boots | Self::Brogues => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Thing {
    Food(Food),
    /// With its ammunition.
    Weapon(Weapon, u8),
    Garment(Garment),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Item {
    pub thing: Thing,
    pub at: Spot,
    pub laid_at: Tick,
}
