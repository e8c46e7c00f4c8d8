use serde::Serialize;
use ts_rs::TS;

use crate::catch::{FlightId, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "RushEvent")]
pub enum Event {
    FormationCame,
    /// `combo` counts this catch.
    Caught {
        id: FlightId,
        at: Point,
        points: u64,
        is_gold: bool,
        combo: u32,
    },
    Stung {
        id: FlightId,
        at: Point,
        lost: u64,
    },
    Missed {
        at: Point,
    },
    MultiplierRose {
        multiplier: u32,
    },
    FrenzyBegan,
    ComboEnded {
        length: u32,
    },
    GoldChanged,
    FinaleBegan,
    /// A second of the finale has gone.
    Counted {
        seconds_left: u32,
    },
}
