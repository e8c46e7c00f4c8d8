//! Which server to play on, and what passes between a session and the shell's socket.

mod address;
mod seat;

use std::time::Duration;

pub use address::Address;
use net::protocol::{Farewell, JoinRequest, RoomCode};
use net::{Ending, Heard, Session, Wire};
use profile::Settings;
pub use seat::SeatView;
pub(crate) use seat::Ticket;
use serde::Serialize;
use ts_rs::TS;

use crate::outbox::Outbox;
use crate::{Notice, ShellCommand};

/// A server that has said nothing for this long is shown as stalled.
const STALLED: Duration = Duration::from_millis(700);
/// With nothing to draw, a dialling session is looked at this often.
pub(crate) const POLL: Duration = Duration::from_millis(30);

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OnlineView {
    pub has_server: bool,
    pub can_host: bool,
    /// The server in the settings, as typed.
    pub setting: String,
    pub room: Option<RoomView>,
    /// Unlike `room`, it lasts through a result, until the player goes home.
    pub seat: Option<SeatView>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoomView {
    pub code: String,
    /// `None` on a portal, which allows no outside links.
    pub link: Option<String>,
    pub is_private: bool,
    pub connection: Connection,
    /// In milliseconds.
    pub ping: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Connection {
    Good,
    Stalled,
    Rejoining,
}

/// A room to enter as soon as the page can draw World.
pub(crate) enum Invitation {
    /// The URL's `room`.
    Link(String),
    Ticket(Ticket),
}

#[derive(Default)]
pub(crate) struct Online {
    /// The server that the page came from, or was built for.
    page_server: Option<Address>,
    can_host: bool,
    is_hosting: bool,
    invitation: Option<Invitation>,
    /// Where "play again" leads.
    last_room: Option<(Address, JoinRequest)>,
    seat: Option<SeatView>,
    /// The session is trying the ticket of a reloaded page.
    is_returning: bool,
    /// The other way to read the code that is being tried.
    other_reading: Option<RoomCode>,
    /// The dial was made on the Friends screen.
    is_from_friends: bool,
    heard: Vec<Heard>,
}

impl Online {
    pub fn set_page_server(&mut self, url: Option<&str>) {
        self.page_server = url.and_then(Address::parse);
    }

    pub fn server(&self, settings: &Settings) -> Option<Address> {
        self.page_server.clone().or_else(|| Address::parse(&settings.server))
    }

    pub fn invite(&mut self, invitation: Option<Invitation>) {
        self.invitation = invitation;
    }

    pub fn take_invitation(&mut self) -> Option<Invitation> {
        self.invitation.take()
    }

    pub fn is_invited(&self) -> bool {
        self.invitation.is_some()
    }

    /// A web page plays only on its own server, whatever a link says.
    pub fn server_of(&self, link: Option<&str>, settings: &Settings) -> Option<Address> {
        link.and_then(Address::parse).filter(|_| self.page_server.is_none()).or_else(|| self.server(settings))
    }

    pub fn set_from_friends(&mut self, is_from_friends: bool) {
        self.is_from_friends = is_from_friends;
    }

    pub fn is_from_friends(&self) -> bool {
        self.is_from_friends
    }

    /// Call this after `dial`.
    pub fn fall_back_on(&mut self, other_reading: Option<RoomCode>) {
        self.other_reading = other_reading;
    }

    /// The code of the one that the player has a seat in, or has lost one in.
    pub fn private_room(&self) -> Option<&str> {
        self.seat.as_ref().filter(|seat| seat.is_private && seat.ticket.is_some()).map(|seat| &*seat.code)
    }

    pub fn allow_hosting(&mut self) {
        self.can_host = true;
    }

    pub fn can_host(&self) -> bool {
        self.can_host
    }

    pub fn start_hosting(&mut self, outbox: &mut Outbox) {
        self.is_hosting = true;
        outbox.send(ShellCommand::Host(true));
    }

    pub fn dial(&mut self, server: Address, request: JoinRequest) -> Session {
        let session = Session::dial(server.socket(), request);
        (self.last_room, self.is_returning, self.other_reading) = (Some((server, request)), false, None);
        session
    }

    pub fn dial_with(&mut self, server: Address, ticket: Ticket) -> Session {
        let session = Session::dial(server.socket(), JoinRequest::Rejoin(ticket.token));
        (self.last_room, self.is_returning) = (Some((server, ticket.way_back())), true);
        session
    }

    pub fn is_returning(&self) -> bool {
        self.is_returning
    }

    /// Where to go if the session had only a ticket that is too old, or one of two readings of a code.
    pub fn second_try(&self, ending: Ending) -> Option<(Address, JoinRequest)> {
        let (server, request) = self.last_room()?;
        match ending {
            Ending::Told(Farewell::NoSuchSeat | Farewell::RoomFailed) if self.is_returning => Some((server, request)),
            Ending::Told(Farewell::NoSuchRoom) => Some((server, JoinRequest::Room(self.other_reading?))),
            _ => None,
        }
    }

    /// "Play again" then leads back to a private room, and not to a new one.
    pub fn remember_seat(&mut self, session: &Session) {
        if let (Some((server, request)), Some(ticket)) = (&mut self.last_room, Ticket::of(session)) {
            (*request, self.seat, self.is_returning) = (ticket.way_back(), Some(SeatView::new(ticket, server)), false);
            self.other_reading = None;
        }
    }

    /// The player has given the seat up, so a reload should not lead back to it.
    pub fn void_ticket(&mut self) {
        self.seat.iter_mut().for_each(|seat| seat.ticket = None);
    }

    pub fn last_room(&self) -> Option<(Address, JoinRequest)> {
        self.last_room.clone()
    }

    pub fn leave_server(&mut self, outbox: &mut Outbox) {
        (self.last_room, self.seat) = (None, None);
        if std::mem::take(&mut self.is_hosting) {
            outbox.send(ShellCommand::Host(false));
        }
    }

    pub fn hear(&mut self, heard: Heard) {
        self.heard.push(heard);
    }

    pub fn take_heard(&mut self) -> Vec<Heard> {
        std::mem::take(&mut self.heard)
    }

    /// Passes on to the shell what the session wants done with the socket.
    pub fn flush(&mut self, session: &mut Session, outbox: &mut Outbox) {
        for wire in session.take_wire() {
            if !matches!(wire, Wire::Send(_)) {
                // Whatever is left to hear came from the old socket.
                self.heard.clear();
            }
            outbox.send(ShellCommand::Wire(wire));
        }
    }

    pub fn view(&self, session: Option<&Session>, settings: &Settings, has_portal: bool) -> OnlineView {
        let server = self.last_room.as_ref().filter(|_| !has_portal).map(|(server, _)| server);
        let room = session.filter(|session| session.ending().is_none()).and_then(|session| {
            let code = session.room()?;
            Some(RoomView {
                code: code.to_string(),
                link: server.map(|server| server.invitation(code)),
                is_private: session.is_private(),
                connection: match (session.is_up(), session.quiet_for() > STALLED) {
                    (false, _) => Connection::Rejoining,
                    (true, true) => Connection::Stalled,
                    (true, false) => Connection::Good,
                },
                ping: session.ping().map(|ping| ping.as_millis() as u32),
            })
        });
        let (has_server, setting) = (self.server(settings).is_some(), settings.server.clone());
        let seat = self.seat.clone().map(|seat| SeatView { link: seat.link.filter(|_| !has_portal), ..seat });
        OnlineView { has_server, can_host: self.can_host, setting, room, seat }
    }
}

pub(crate) fn explain(ending: Ending) -> Notice {
    use Farewell::*;
    match ending {
        Ending::Unreachable => Notice::Unreachable,
        Ending::Told(OtherVersion) => Notice::OtherVersion,
        Ending::Told(NoSuchRoom) => Notice::NoSuchRoom,
        Ending::Told(RoomFull) => Notice::RoomFull,
        Ending::Told(Away) => Notice::SeatLost,
        Ending::Told(TooManyTries | TooManyConnections | TooManyRooms) => Notice::ServerBusy,
        Ending::Told(ShuttingDown) => Notice::ServerClosed,
        Ending::Lost | Ending::Told(_) => Notice::Disconnected,
    }
}
