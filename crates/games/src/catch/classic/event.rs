use super::Size;
use crate::catch::{Bonus, FlightId, Point, Worth};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Spawned { size: Size },
    Caught { id: FlightId, at: Point, points: u64, worth: Worth },
    Stung { id: FlightId, at: Point, lost: u64 },
    Collected { id: FlightId, at: Point, bonus: Bonus },
    Vaporised { id: FlightId, at: Point },
    Missed { at: Point },
    LevelUp,
}
