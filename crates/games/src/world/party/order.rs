use serde::{Deserialize, Serialize};

use super::Choice;
use crate::world::{Angle, Driver, Name, Seat};
use crate::{Corner, Entrant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub seat: Seat,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// It stays held until the next.
    Walk(Option<Angle>),
    Dash,
    /// The seat changes hands. Its figure and its points stay.
    Seat(Driver, Name),
    /// The run's score and outcome are this seat's. It changes nothing in the match.
    Follow,
    /// The match is drawn again. It counts only before the first tick, and from any seat.
    Choose(Choice),
    /// The seat is that of a person at a shared device, who may have a handicap. It counts only before the first tick.
    /// Their corner is one of the screen's, so an [`Order::Corner`] says which of the arena's that is.
    Enter(Entrant),
    /// The seat changes corners with whoever has this one. After the first tick, that is from the next round on.
    Corner(Corner),
}
