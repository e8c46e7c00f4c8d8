//! Which server to play on, and what passes between a session and the shell's socket.

mod address;
mod call;
mod seat;

use std::time::Duration;

pub use address::Address;
pub(crate) use call::Call;
use games::Mode;
use games::world::Name;
use net::protocol::{Attire, Farewell, Username};
use net::{Ending, Heard, Session, Wire};
use parts::{Part, Rest};
use profile::Settings;
pub use seat::SeatView;
pub(crate) use seat::{Stint, Ticket};
use serde::Serialize;
use ts_rs::TS;

use crate::cabinets::world::news::{Bulletin, News};
use crate::command::ShellCommand;
use crate::notice::Notice;
use crate::outbox::Outbox;

/// A server that has said nothing for this long is shown as stalled.
const STALLED: Duration = Duration::from_millis(700);
/// On a round trip that is longer than this, commands come late or are dropped.
const LAGGING: Duration = Duration::from_secs(1);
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
    /// A room could not be reached, and the home offers to try it again.
    pub can_return: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoomView {
    pub code: String,
    /// On a portal that allows no links of ours, it is the portal's own, if it has one.
    pub link: Option<String>,
    pub is_private: bool,
    pub connection: Connection,
    /// In milliseconds.
    pub ping: Option<u32>,
    /// The oldest first.
    pub news: Vec<News>,
    /// What to show in place of these names, among friends on a portal.
    pub usernames: Vec<(Name, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Connection {
    Good,
    Lagging,
    Stalled,
    Rejoining,
}

/// A room to enter as soon as the page can draw World.
pub(crate) enum Invitation {
    /// The URL's `room`.
    Link(String),
    Ticket(Ticket),
    Call(Call),
}

/// Where a portal has sent the player.
pub(crate) enum Summons {
    /// To the room with this code.
    Room(String),
    NewRoom,
}

#[derive(Default)]
pub(crate) struct Online {
    /// The server that the page came from, or was built for.
    page_server: Option<Address>,
    /// It is a friend's app.
    page_server_lacks_boards: bool,
    pub can_host: bool,
    /// `None` unless a portal has said what it calls the player.
    pub username: Option<Username>,
    pub is_hosting: bool,
    pub invitation: Option<Invitation>,
    /// It waits for the code that can answer it.
    pub summons: Option<Summons>,
    /// One that has failed for now. The page keeps its address and its ticket until the player leaves the home.
    pub missed: Option<Invitation>,
    /// Where "play again" leads.
    pub last_call: Option<Call>,
    seat: Option<SeatView>,
    pub bulletin: Bulletin,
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
        (self.missed, self.bulletin) = Default::default();
        let call = self.last_call.insert(call);
        Session::dial(call.server.socket(), call.hello(mode, attire, self.username))
    }

    /// "Play again" then leads back to this seat. Returns the ticket that the player came with.
    pub fn remember_seat(&mut self, ticket: Ticket) -> Option<Ticket> {
        let Call { server, ticket: earlier, .. } = self.last_call.take()?;
        self.seat = Some(SeatView::new(&ticket, &server));
        self.last_call = Some(Call::by_ticket(server, ticket));
        earlier
    }

    pub fn note_stint(&mut self, stint: Option<Stint>) {
        if let Some(Call { server, ticket: Some(ticket), .. }) = &mut self.last_call
            && ticket.set_stint(stint)
        {
            self.seat = Some(SeatView::new(ticket, server));
        }
    }

    /// The seat is not the player's any more, so a reload should not lead back to it, and "play again" only to its room.
    pub fn void_ticket(&mut self) {
        self.seat.iter_mut().for_each(|seat| seat.ticket = None);
        if let Some(call) = &mut self.last_call
            && let Some(ticket) = &call.ticket
        {
            *call = Call::new(call.server.clone(), ticket.way_back());
        }
    }

    /// Takes what leads to the room that the player is in, or is on the way to.
    pub fn take_way_back(&mut self) -> Option<Invitation> {
        let call = self.last_call.take().filter(Call::is_way_back);
        self.invitation.take().or(call.map(Invitation::Call)).or(self.missed.take())
    }

    pub fn leave_server(&mut self, outbox: &mut Outbox) {
        (self.last_call, self.seat, self.missed) = (None, None, None);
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

    pub fn view(&self, session: Option<&Session>, settings: &Settings) -> OnlineView {
        let server = self.last_call.as_ref().map(|call| &call.server);
        let room = session.filter(|session| session.ending().is_none()).and_then(|session| {
            Rest.run(|| {
                let code = session.room()?;
                Some(RoomView {
                    code: code.to_string(),
                    link: server.map(|server| server.invitation(code)),
                    is_private: session.is_private(),
                    connection: match (session.is_up(), session.quiet_for() > STALLED) {
                        (false, _) => Connection::Rejoining,
                        (true, true) => Connection::Stalled,
                        (true, false) if session.ping() > Some(LAGGING) => Connection::Lagging,
                        (true, false) => Connection::Good,
                    },
                    ping: session.ping().map(|ping| ping.as_millis() as u32),
                    news: self.bulletin.lines(),
                    usernames: self.bulletin.usernames(),
                })
            })
        });
        let (has_server, can_return) = (self.server(settings).is_some(), self.missed.is_some());
        OnlineView { has_server, can_host: self.can_host, room, seat: self.seat.clone(), can_return }
    }

    pub fn explain(&self, ending: Ending) -> Notice {
        use Farewell::*;
        let was_there = self.last_call.as_ref().is_some_and(|call| call.ticket.is_some());
        match ending {
            Ending::Unreachable => Notice::Unreachable,
            Ending::Told(OtherVersion) => Notice::OtherVersion,
            Ending::Told(NoSuchRoom) if was_there => Notice::RoomClosed,
            Ending::Told(NoSuchRoom) => Notice::NoSuchRoom,
            Ending::Told(RoomFull) => Notice::RoomFull,
            Ending::Told(Away) => Notice::SeatLost,
            Ending::Told(Replaced) => Notice::OtherTab,
            Ending::Told(TooManyTries | TooManyConnections | TooManyRooms) => Notice::ServerBusy,
            Ending::Told(ShuttingDown) if self.page_server_lacks_boards => Notice::HostLeft,
            Ending::Told(ShuttingDown) => Notice::ServerClosed,
            Ending::Lost | Ending::Left | Ending::Told(_) => Notice::Disconnected,
        }
    }
}
