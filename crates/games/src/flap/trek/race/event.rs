use serde::Serialize;
use ts_rs::TS;

use crate::Player;
use crate::flap::trek;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "RaceEvent")]
pub enum Event {
    /// Something that also happens to a bird that flies alone.
    Flight {
        player: Player,
        event: trek::Event,
    },
    /// A press between rounds, which shows whose bird is whose.
    Waved {
        player: Player,
    },
    /// A fallen bird is back, and waits for a flap.
    Returned {
        player: Player,
    },
    TookLead {
        player: Player,
    },
    /// The round that is about to be counted in can win somebody the match.
    MatchPoint,
    /// A second of the count.
    Counted,
    Began,
    TwistAnnounced,
    /// The leader has passed the round's last pipe.
    FinishAnnounced,
    RoundWon {
        player: Player,
    },
}
