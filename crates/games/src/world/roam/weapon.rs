use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Weapon {
    Fists,
    Hammer,
    Bow,
    Pistol,
}

impl Weapon {
    pub const ALL: [Self; 4] = [Self::Fists, Self::Hammer, Self::Bow, Self::Pistol];
}
