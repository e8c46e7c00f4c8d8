use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TrekPrize")]
pub enum Prize {
    Star,
    Shield,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pickup {
    pub prize: Prize,
    pub x: i32,
    pub y: i32,
}

impl Pickup {
    pub(super) fn is_reached_by(self, (x, y): (i32, i32), reach: i32) -> bool {
        i64::from(self.x - x).pow(2) + i64::from(self.y - y).pow(2) <= i64::from(reach).pow(2)
    }
}
