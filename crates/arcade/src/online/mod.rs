//! Which server to play on, and what passes between a session and the shell's socket.

mod address;

use std::time::Duration;

pub use address::Address;
use net::protocol::{Farewell, JoinRequest, RoomCode};
use net::{Ending, Heard, Session, Wire};
use profile::Settings;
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

#[derive(Default)]
pub(crate) struct Online {
    /// The server that the page came from, or was built for.
    page_server: Option<Address>,
    can_host: bool,
    is_hosting: bool,
    /// The URL's `room`, until World is ready to be seen.
    invitation: Option<String>,
    /// Where "play again" leads.
    last_room: Option<(Address, JoinRequest)>,
    heard: Vec<Heard>,
}

impl Online {
    pub fn set_page_server(&mut self, url: Option<&str>) {
        self.page_server = url.and_then(Address::parse);
    }

    pub fn server(&self, settings: &Settings) -> Option<Address> {
        self.page_server.clone().or_else(|| Address::parse(&settings.server))
    }

    pub fn invite(&mut self, code: Option<String>) {
        self.invitation = code;
    }

    pub fn take_invitation(&mut self) -> Option<String> {
        self.invitation.take()
    }

    /// Takes a room's code, or in the app a whole invitation.
    pub fn read_invitation(&self, text: &str, settings: &Settings) -> Result<(Address, RoomCode), Notice> {
        let (link, code) = text.rsplit_once("room=").unwrap_or(("", text));
        let code = RoomCode::parse(code.split('&').next().unwrap_or_default()).ok_or(Notice::NoSuchRoom)?;
        let server = Address::parse(link).filter(|_| self.page_server.is_none()).or_else(|| self.server(settings));
        Ok((server.ok_or(Notice::NoServer)?, code))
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
        self.last_room = Some((server, request));
        session
    }

    /// "Play again" then leads back to this private room, and not to a new one.
    pub fn remember_room(&mut self, session: &Session) {
        if let (Some((_, request)), Some(code), true) = (&mut self.last_room, session.room(), session.is_private()) {
            *request = JoinRequest::Room(code);
        }
    }

    pub fn last_room(&self) -> Option<(Address, JoinRequest)> {
        self.last_room.clone()
    }

    pub fn leave_server(&mut self, outbox: &mut Outbox) {
        self.last_room = None;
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
        OnlineView { has_server, can_host: self.can_host, setting, room }
    }
}

pub(crate) fn explain(ending: Ending) -> Notice {
    use Farewell::*;
    match ending {
        Ending::Unreachable => Notice::Unreachable,
        Ending::Told(OtherVersion) => Notice::OtherVersion,
        Ending::Told(NoSuchRoom) => Notice::NoSuchRoom,
        Ending::Told(RoomFull) => Notice::RoomFull,
        Ending::Told(Away | NoSuchSeat) => Notice::SeatLost,
        Ending::Told(TooManyTries | TooManyConnections | TooManyRooms) => Notice::ServerBusy,
        Ending::Told(ShuttingDown) => Notice::ServerClosed,
        Ending::Lost | Ending::Told(_) => Notice::Disconnected,
    }
}
