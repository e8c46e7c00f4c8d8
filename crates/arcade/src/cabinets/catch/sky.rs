//! The pieces that the scenes of Catch's modes are built from. Lengths are in field units, times in milliseconds.

use games::catch::{Emoji, Field, FlightId, Kind, Land, Point, TICK_MS, Timer, Worth};
use serde::Serialize;
use ts_rs::TS;

use super::reticle::ReticleView;

/// Enough for the page to animate the emoji on its own until the next event.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Sky {
    pub field: Field,
    pub land: Land,
    /// The clock that emoji fly by. It runs at `tempo` times real time.
    pub travel: f64,
    pub tempo: f64,
    /// Every emoji that can be caught now.
    pub flying: Vec<FlightId>,
    /// Those that will appear soon, unless a press changes that. The page may be asleep when they do.
    pub coming: Vec<FlightId>,
    /// Those of both that are new, or whose path or look has changed.
    pub launched: Vec<Sprite>,
    pub timers: Vec<TimerView>,
    pub events: Vec<SkyEvent>,
    pub reticle: Option<ReticleView>,
}

/// An emoji and its whole flight.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Sprite {
    pub id: FlightId,
    pub emoji: &'static str,
    pub kind: Kind,
    pub worth: Option<Worth>,
    pub layer: u8,
    pub radius: i32,
    /// On the `travel` clock, like `duration` and `swell`.
    pub born: f64,
    pub duration: f64,
    /// How long it takes to grow from half its size. It is 0 for one that was in the air already.
    pub swell: f64,
    /// Its centre, at even steps of the duration.
    pub path: Vec<Point>,
    /// Words by which the mode's style sheet dresses it.
    pub guise: Option<&'static str>,
    /// Darkness does not hide it.
    pub glows: bool,
}

/// What a press has done, which looks the same in every mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SkyEvent {
    Caught { id: FlightId, at: Point, points: u64, worth: Worth },
    Stung { id: FlightId, at: Point, lost: u64 },
    Collected { id: FlightId, at: Point },
    Vaporised { id: FlightId, at: Point },
    Missed { at: Point },
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct TimerView {
    pub emoji: Emoji,
    pub left: u32,
    pub total: u32,
}

/// How many of one emoji a run has caught.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Tally {
    pub emoji: Emoji,
    pub kind: Kind,
    pub count: u32,
}

impl SkyEvent {
    /// In a mode whose emoji are either gold or plain.
    pub(super) fn caught(id: FlightId, at: Point, points: u64, is_gold: bool) -> Self {
        Self::Caught { id, at, points, worth: if is_gold { Worth::Newest } else { Worth::High } }
    }
}

impl TimerView {
    pub(super) fn new(emoji: Emoji, timer: Timer) -> Self {
        Self { emoji, left: timer.left * TICK_MS, total: timer.total * TICK_MS }
    }
}

impl Tally {
    pub(super) fn new((emoji, count): (Emoji, u32)) -> Self {
        Self { emoji, kind: emoji.kind(), count }
    }
}
