//! What has arrived, and has yet to be opened or turned away.

use games::Mode;
use games::catch::journey::made::Made;
use net::protocol::RoomCode;
use replay::Replay;

use super::arrival::{Arrival, ArrivalTrouble};
use crate::challenge::Challenge;
use crate::guard::Guard;
use crate::online::Address;

#[derive(Default)]
pub(crate) struct Doorstep {
    /// It is read in the next response, when the page is there to show what comes of it.
    pub unread: Option<Arrival>,
    /// The card is showing for as long as this is here.
    pub(super) waiting: Option<Result<Destination, ArrivalTrouble>>,
    pub guard: Guard,
}

impl Doorstep {
    pub fn is_asking(&self) -> bool {
        self.waiting.is_some()
    }
}

/// Where an arrival leads. It has been checked, so nothing is given up for one that turns out to be bad.
pub(super) enum Destination {
    Home(&'static Mode),
    Challenge(Challenge),
    Stage(&'static Mode, u32),
    /// With the score to beat.
    Made(Box<Made>, Option<u64>),
    Room {
        server: Address,
        code: RoomCode,
    },
    Replay(Replay),
}
