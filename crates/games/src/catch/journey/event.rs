use serde::Serialize;
use ts_rs::TS;

use crate::catch::{Bonus, FlightId, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "JourneyEvent")]
pub enum Event {
    /// `combo` counts this catch.
    Caught {
        id: FlightId,
        at: Point,
        points: u32,
        is_gold: bool,
        combo: u32,
    },
    /// `bonus` is `None` for one that Classic lacks.
    Collected {
        id: FlightId,
        at: Point,
        bonus: Option<Bonus>,
    },
    Stung {
        id: FlightId,
        at: Point,
    },
    Vaporised {
        id: FlightId,
        at: Point,
    },
    Missed {
        at: Point,
    },
    /// A shell or a cloud has come off.
    Uncovered {
        at: Point,
    },
    /// What was pressed cannot be hurt just now.
    Blocked {
        at: Point,
    },
    /// A guarded boss was pressed, or a friend got away.
    Hurt {
        at: Point,
    },
    ComboEnded {
        length: u32,
    },
    DishServed {
        dish: &'static str,
    },
    /// An ingredient was caught out of turn, under version 1.
    DishSpoiled {
        id: FlightId,
        at: Point,
    },
    BossHit {
        at: Point,
        points: u32,
        combo: u32,
    },
    /// It has got one of its parts.
    BossHealed {
        at: Point,
    },
    PhaseEnded {
        at: Point,
    },
    /// One of the last seconds has gone.
    Counted {
        seconds_left: u32,
    },
    /// The meter has earned this many.
    MarkPassed {
        stars: u8,
    },
    FinaleBegan,
    /// Wild tapping or scribbling has cost points.
    Spilled {
        at: Point,
        points: u32,
    },
    /// Its last phase has ended. `bonus` is what the seconds and hearts that are left add to the meter.
    BossFell {
        at: Point,
        bonus: u32,
    },
}
