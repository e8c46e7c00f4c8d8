//! A session's part in a Party room. It only keeps the updates, which [`crate::party::Client`] reads.

use std::collections::VecDeque;

use games::world::Seat;

use super::{Ending, Session, State, Wire};
use crate::protocol::{Attires, Farewell, party};

impl Session {
    /// The session can take a seat in a Party room, and asks for one if `is_wanted`. Call it before the socket opens.
    pub fn knowing_party(self, is_wanted: bool) -> Self {
        Self { hello: self.hello.knowing_party(is_wanted), ..self }
    }

    /// `None` unless the room is a Party.
    pub fn party_seat(&self) -> Option<Seat> {
        self.party_seat
    }

    /// Asks for the match to start, or for a rematch.
    pub fn ask_to_start(&mut self) {
        if self.is_up() {
            self.wire.push(Wire::Send(party::START.into()));
        }
    }

    /// The oldest first.
    pub(crate) fn party_updates(&mut self) -> &mut VecDeque<Vec<u8>> {
        &mut self.party_updates
    }

    /// The server has sent something that this build cannot use.
    pub(crate) fn refuse<T>(&mut self) -> Option<T> {
        self.party_updates.clear();
        self.end(Ending::Told(Farewell::OtherVersion));
        None
    }

    /// Returns whether the message was a Party room's.
    pub(super) fn read_party(&mut self, bytes: &[u8]) -> bool {
        match (&self.state, party::Welcome::decode(bytes)) {
            (State::Dialling { .. }, Some(party::Welcome { seat, token, is_private })) if self.hello.knows_party() => {
                (self.state, self.token, self.is_private) = (State::Up(None), Some(token), is_private);
                (self.party_seat, self.attires) = (Some(seat), Attires::default());
                self.party_updates.clear();
                self.send_ping();
            }
            (State::Up(None), _) if party::Update::is_message(bytes) => self.party_updates.push_back(bytes.into()),
            _ => return false,
        }
        true
    }
}
