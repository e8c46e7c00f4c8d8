use net::Ending;
use net::protocol::{Farewell, JoinRequest, RoomCode};

use super::address::Address;
use super::seat::Ticket;

/// A request for a seat, and what to ask for if it is refused.
#[derive(Clone)]
pub(crate) struct Call {
    pub server: Address,
    pub request: JoinRequest,
    otherwise: Option<JoinRequest>,
}

impl Call {
    pub fn new(server: Address, request: JoinRequest) -> Self {
        Self { server, request, otherwise: None }
    }

    /// Russian letters in a typed code can be read in two ways.
    pub fn by_code(server: Address, code: RoomCode, other_reading: Option<RoomCode>) -> Self {
        Self { server, request: JoinRequest::Room(code), otherwise: other_reading.map(JoinRequest::Room) }
    }

    /// The seat may have been given up since.
    pub fn by_ticket(server: Address, ticket: Ticket) -> Self {
        Self { server, request: JoinRequest::Rejoin(ticket.token), otherwise: Some(ticket.way_back()) }
    }

    /// What to try next, if this ending leaves any hope.
    pub fn second_try(&self, ending: Ending) -> Option<Self> {
        let is_worth_it = match self.request {
            JoinRequest::Rejoin(_) => matches!(ending, Ending::Told(Farewell::NoSuchSeat | Farewell::RoomFailed)),
            _ => ending == Ending::Told(Farewell::NoSuchRoom),
        };
        self.otherwise.filter(|_| is_worth_it).map(|request| Self::new(self.server.clone(), request))
    }
}
