use serde::Serialize;
use ts_rs::TS;

use super::Power;
use crate::world::{Seat, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PartyEvent")]
pub enum Event {
    Call(Call),
    Deed { seat: Seat, at: Spot, deed: Deed },
    Effect { at: Spot, effect: Effect },
}

/// What a game makes happen at a spot, to no figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PartyEffect")]
pub enum Effect {
    Crash,
    Cheer,
    /// Something is about to happen.
    Alarm,
    /// It is over.
    Bell,
}

/// What a referee would say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Call {
    /// Each of the three before a round.
    Count,
    Go,
    /// Each of a round's last ten.
    LastSeconds,
    Whistle,
    NextRound,
    Podium,
    /// Some of the floor is about to go.
    Crack,
    /// It has gone.
    Crumble,
    /// One has appeared.
    PowerUp,
}

/// What a figure has done or suffered. None names a game, so a new game needs no new picture or sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Deed {
    Dashed,
    Barged {
        by: Seat,
    },
    Bounced,
    Took {
        emoji: &'static str,
        /// The one who was robbed of it.
        from: Option<Seat>,
    },
    /// It has been left with something that nobody wants.
    Lumbered {
        emoji: &'static str,
    },
    Scored {
        points: u32,
    },
    Blasted,
    Fell,
    /// It has landed, after a fall.
    Returned,
    Powered {
        power: Power,
    },
    Frozen,
    /// A dash has bounced off it.
    Blocked,
    Kicked,
    /// It has lost its feet, and is dizzy.
    Slipped,
}

impl Deed {
    /// It is only movement, and decides nothing. A client may show it before the server has confirmed it.
    pub fn is_movement(self) -> bool {
        matches!(self, Self::Dashed | Self::Barged { .. } | Self::Bounced | Self::Blocked | Self::Kicked)
    }
}
