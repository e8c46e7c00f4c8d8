use serde::Serialize;
use ts_rs::TS;

use crate::Corner;
use crate::world::{SEATS, Seat};

/// Two who play together, named for the half of the arena that they start in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Team {
    Left,
    Right,
}

impl Team {
    pub fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }

    pub(super) fn of(corner: Corner) -> Self {
        if corner.is_right() { Self::Right } else { Self::Left }
    }
}

/// The last in `order` joins the leader's half, and changes corners with whoever was there.
pub(super) fn paired(mut corners: [Corner; SEATS], [leader, second, third, last]: [Seat; SEATS]) -> [Corner; SEATS] {
    let is_beside_leader = |seat: &Seat| Team::of(corners[seat.index()]) == Team::of(corners[leader.index()]);
    if let Some(neighbour) = [second, third].into_iter().find(is_beside_leader) {
        corners.swap(neighbour.index(), last.index());
    }
    corners
}
