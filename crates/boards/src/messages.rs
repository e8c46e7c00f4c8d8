//! The server's answers, as JSON. They may gain fields, and may lose none.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A page of a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Standings {
    pub entries: Vec<Entry>,
    /// On the whole board.
    pub total: u64,
    /// Given to a request that has the secret of somebody who is on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub you: Option<You>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BoardEntry")]
pub struct Entry {
    /// Equal scores share a rank.
    pub rank: u64,
    pub name: String,
    pub emoji: String,
    /// A week's is in points.
    pub score: u64,
    /// The path of its file. A week's is that of the player's best day.
    pub replay: String,
    pub is_you: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct You {
    pub place: Place,
    /// The player's own entry, with those just above and below it.
    pub neighbours: Vec<Entry>,
}

/// Where a player stands. It is also the answer to an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "BoardPlace")]
pub struct Place {
    pub rank: u64,
    pub score: u64,
    pub total: u64,
    /// The player is in this top share of the board, from 1 to 100.
    pub top_percent: u64,
}

impl Place {
    pub fn new(rank: u64, score: u64, total: u64) -> Self {
        let total = total.max(rank).max(1);
        Self { rank, score, total, top_percent: (100 * rank).div_ceil(total) }
    }
}

/// The answer to a removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Removed {
    pub removed: usize,
}

/// The answer to a request for a start ticket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grant {
    pub ticket: String,
    /// Only a run that beats this is worth sending.
    pub place: Option<Place>,
}
