use serde::{Deserialize, Serialize};

use super::Gesture;
use crate::world::{Controls, Driver, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    pub seat: Seat,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// They stay held until the next.
    Hold(Controls),
    Gesture(Gesture),
    /// How many ticks old the player's picture is. More than [`super::MAX_LAG`] counts as that.
    Lag(u8),
    /// A new figure takes the seat.
    Seat(Driver),
    /// Its player is away. No room gives this order, but stored replays have it.
    Shelter,
    /// Shields it for this many more ticks. This and the next come only from a room that people leave and join.
    Shield(u8),
    EraseStamps,
}
