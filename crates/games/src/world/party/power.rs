use serde::Serialize;
use ts_rs::TS;

use crate::world::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PartyPower")]
pub enum Power {
    Speed,
    /// It barges whoever it touches, and cannot be barged.
    Giant,
    /// Nobody can knock it, rob it or pass it anything.
    Shield,
    /// The foes stand still for a moment.
    Freeze,
}

impl Power {
    pub const ALL: [Self; 4] = [Self::Speed, Self::Giant, Self::Shield, Self::Freeze];
}

/// A power that lies about, for whoever gets there first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PartyPowerUp")]
pub struct PowerUp {
    pub power: Power,
    pub at: Spot,
}
