use serde::Serialize;
use ts_rs::TS;

use super::Tuning;
use crate::flap::Bird;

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
    pub(super) fn is_reached_by(self, bird: Bird, tuning: &Tuning) -> bool {
        i64::from(self.x - tuning.bird_x).pow(2) + i64::from(self.y - bird.y).pow(2) <= i64::from(tuning.reach).pow(2)
    }
}
