use games::Tick;
use games::world::Seat;
use games::world::party::{GameSet, Strength};

use crate::protocol::party::Choices;
use crate::protocol::{Batch, Broadcast, Farewell, Number, Token};

/// A room of any mode, as whoever runs it sees it.
pub trait Authority: Send {
    fn join(&mut self) -> Option<Seat>;
    fn leave(&mut self, seat: Seat);
    /// The seat's person has gone without a word. Returns whether a bot has the same figure, for them to take back.
    fn lend(&mut self, seat: Seat) -> bool {
        self.leave(seat);
        false
    }
    /// For a seat that was lent, and that no newcomer has had since.
    fn take_back(&mut self, _seat: Seat) {}
    fn receive(&mut self, seat: Seat, batch: &Batch);
    fn ask_to_start(&mut self, _seat: Seat) {}
    /// Only a room that has [`Authority::choices`] takes this.
    fn choose(&mut self, _seat: Seat, _games: GameSet, _bots: Strength) -> Result<(), Farewell> {
        Err(Farewell::Malformed)
    }
    fn choices(&self) -> Option<Choices> {
        None
    }
    fn tick(&mut self);
    fn clock(&self) -> Tick;
    /// Nobody would lose a match if the room closed now. Roam has no such moment.
    fn is_between_matches(&self) -> bool {
        false
    }
    /// The last of this seat's commands that the room has dealt with.
    fn ack(&self, seat: Seat) -> Number;
    /// What has happened since the last call.
    fn broadcast(&mut self) -> Broadcast;
    /// A newcomer's first messages. They are current only just after [`Authority::broadcast`].
    fn greeting(&self, seat: Seat, token: Token, is_private: bool) -> Vec<Vec<u8>>;
}
