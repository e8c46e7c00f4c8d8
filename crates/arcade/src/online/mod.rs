//! Which server to play on, and what passes between a session and the shell's socket.

mod address;
mod call;
mod seat;

use std::time::Duration;

pub use address::Address;
pub(crate) use call::Call;
use games::Mode;
use net::protocol::{Attire, Farewell, Hello};
use net::{Ending, Heard, Session, Wire};
use profile::Settings;
pub use seat::SeatView;
pub(crate) use seat::Ticket;
use serde::Serialize;
use ts_rs::TS;

use crate::command::ShellCommand;
use crate::notice::Notice;
use crate::outbox::Outbox;

/// A server that has said nothing for this long is shown as stalled.
const STALLED: Duration = Duration::from_millis(700);
/// With nothing to draw, a dialling session is looked at this often.
pub(crate) const POLL: Duration = Duration::from_millis(30);

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OnlineView {
    pub has_server: bool,
    pub can_host: bool,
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
    /// It is a friend's app.
    page_server_lacks_boards: bool,
    pub can_host: bool,
    is_hosting: bool,
    pub invitation: Option<Invitation>,
    /// Where "play again" leads.
    pub last_call: Option<Call>,
    seat: Option<SeatView>,
    /// What the socket has done that the session has yet to be told.
    pub heard: Vec<Heard>,
}

impl Online {
    pub fn set_page_server(&mut self, url: Option<&str>, lacks_boards: bool) {
        (self.page_server, self.page_server_lacks_boards) = (url.and_then(Address::parse), lacks_boards);
    }

    pub fn server(&self, settings: &Settings) -> Option<Address> {
        self.page_server.clone().or_else(|| Address::parse(&settings.server))
    }

    pub fn boards_server(&self, settings: &Settings) -> Option<Address> {
        self.server(settings).filter(|_| !self.page_server_lacks_boards)
    }

    /// A web page plays only on its own server, whatever a link says.
    pub fn server_of(&self, link: Option<&str>, settings: &Settings) -> Option<Address> {
        link.and_then(Address::parse).filter(|_| self.page_server.is_none()).or_else(|| self.server(settings))
    }

    /// The code of the one that the player has a seat in, or has lost one in.
    pub fn private_room(&self) -> Option<&str> {
        self.seat.as_ref().filter(|seat| seat.is_private && seat.ticket.is_some()).map(|seat| &*seat.code)
    }

    pub fn start_hosting(&mut self, outbox: &mut Outbox) {
        self.is_hosting = true;
        outbox.send(ShellCommand::Host(true));
    }

    pub fn dial(&mut self, call: Call, mode: &Mode, attire: Attire) -> Session {
        let Call { server, request, .. } = self.last_call.insert(call);
        Session::dial(server.socket(), Hello::new(*request, mode, attire))
    }

    /// "Play again" then leads back to a private room, and not to a new one.
    pub fn remember_seat(&mut self, session: &Session) {
        if let (Some(call), Some(ticket)) = (&mut self.last_call, Ticket::of(session)) {
            self.seat = Some(SeatView::new(ticket, &call.server));
            *call = Call::new(call.server.clone(), ticket.way_back());
        }
    }

    /// The player has given the seat up, so a reload should not lead back to it.
    pub fn void_ticket(&mut self) {
        self.seat.iter_mut().for_each(|seat| seat.ticket = None);
    }

    pub fn leave_server(&mut self, outbox: &mut Outbox) {
        (self.last_call, self.seat) = (None, None);
        if std::mem::take(&mut self.is_hosting) {
            outbox.send(ShellCommand::Host(false));
        }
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
        let server = self.last_call.as_ref().filter(|_| !has_portal).map(|call| &call.server);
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
        let seat = self.seat.clone().map(|seat| SeatView { link: seat.link.filter(|_| !has_portal), ..seat });
        OnlineView { has_server: self.server(settings).is_some(), can_host: self.can_host, room, seat }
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
        Ending::Lost | Ending::Left | Ending::Told(_) => Notice::Disconnected,
    }
}
