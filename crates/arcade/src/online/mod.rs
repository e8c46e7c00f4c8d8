//! Getting into a room on a server, and out again. The game itself is in World's cabinet.

mod address;

use std::time::Duration;

pub use address::Address;
use net::protocol::{Farewell, RoomCode, Wish};
use net::{Ending, Heard, News, Session, Wire};
use serde::Serialize;
use ts_rs::TS;

use crate::arcade::Place;
use crate::cabinets::GameId;
use crate::cabinets::world::WorldCabinet;
use crate::play::Play;
use crate::{Arcade, Effect, Notice, Screen};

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
    pub given: Option<Address>,
    pub can_host: bool,
    pub is_hosting: bool,
    /// The URL's `room`, until World is ready to be seen.
    pub invitation: Option<String>,
    /// Where "play again" leads.
    pub last: Option<(Address, Wish)>,
    pub heard: Vec<Heard>,
}

impl Arcade {
    /// For a shell that can carry out [`Effect::Host`].
    pub fn allow_hosting(&mut self) {
        self.online.can_host = true;
    }

    /// What the socket did. It takes effect in the next update.
    pub fn hear(&mut self, heard: Heard) {
        self.online.heard.push(heard);
    }

    /// The answer to [`Effect::Host`]: where the server is listening, or `None` if it could not start.
    pub fn hosting_at(&mut self, address: Option<&str>) {
        match address.and_then(Address::parse) {
            Some(address) => self.dial(Some(address), Wish::NewPrivate),
            None => {
                self.go_home();
                self.notify(Notice::CannotHost);
            }
        }
    }

    pub(crate) fn server(&self) -> Option<Address> {
        self.online.given.clone().or_else(|| Address::parse(&self.profile.settings.server))
    }

    pub(crate) fn set_server(&mut self, text: &str) {
        self.withdraw(Notice::BadAddress);
        if text.trim().is_empty() || Address::parse(text).is_some() {
            self.profile.settings.server = text.trim().into();
        } else {
            self.notify(Notice::BadAddress);
        }
    }

    pub(crate) fn host(&mut self) {
        self.online.is_hosting = true;
        self.effects.push(Effect::Host(true));
    }

    /// Takes a room's code, or in the app a whole invitation.
    pub(crate) fn join(&mut self, text: &str) {
        let (link, code) = text.rsplit_once("room=").unwrap_or(("", text));
        let server = Address::parse(link).filter(|_| self.online.given.is_none()).or_else(|| self.server());
        match RoomCode::parse(code.split('&').next().unwrap_or_default()) {
            Some(code) => self.dial(server, Wish::Room(code)),
            None => self.notify(Notice::NoSuchRoom),
        }
    }

    pub(crate) fn dial(&mut self, server: Option<Address>, wish: Wish) {
        let Some(server) = server else { return self.notify(Notice::NoServer) };
        self.notice = self.notice.filter(|notice| !notice.is_about_connecting());
        self.go_to(Place::Connecting(Box::new(Session::dial(server.socket(), wish))));
        self.online.last = Some((server, wish));
    }

    pub(crate) fn hang_up(&mut self) {
        if let Some(session) = self.session() {
            session.leave();
        }
        self.collect_wire();
    }

    pub(crate) fn leave_server(&mut self) {
        self.online.last = None;
        if std::mem::take(&mut self.online.is_hosting) {
            self.effects.push(Effect::Host(false));
        }
    }

    /// Hands on what the socket did, and acts on how the session stands.
    pub(crate) fn tend_session(&mut self) {
        for heard in std::mem::take(&mut self.online.heard) {
            match (self.session().and_then(|session| session.hear(heard)), &mut self.place) {
                (Some(News::Seated(client)), _) => self.enter_room(*client),
                (Some(news), Place::Play(play)) => play.cabinet.take_in(news),
                _ => {}
            }
        }
        self.keep_score();
        let is_over = self.play().is_some_and(Play::is_over);
        if let Some(ending) = self.session().and_then(|session| session.ending()).filter(|_| !is_over) {
            if let Place::Play(_) = self.place {
                self.finish()
            } else {
                self.go_home()
            }
            self.notify(explain(ending));
        }
        self.collect_wire();
    }

    pub(crate) fn online_view(&mut self) -> OnlineView {
        let server = self.online.last.clone().filter(|_| self.portal.is_none()).map(|(server, _)| server);
        let room = self.session().filter(|session| session.ending().is_none()).and_then(|session| {
            let (code, is_stalled) = (session.room()?, session.quiet_for() > Duration::from_millis(700));
            Some(RoomView {
                code: code.to_string(),
                link: server.map(|server| server.invitation(code)),
                is_private: session.is_private(),
                connection: match (session.is_up(), is_stalled) {
                    (false, _) => Connection::Rejoining,
                    (true, true) => Connection::Stalled,
                    (true, false) => Connection::Good,
                },
                ping: session.ping().map(|ping| ping.as_millis() as u32),
            })
        });
        let setting = self.profile.settings.server.clone();
        OnlineView { has_server: self.server().is_some(), can_host: self.online.can_host, setting, room }
    }

    fn enter_room(&mut self, client: net::Client) {
        let Place::Connecting(session) = std::mem::replace(&mut self.place, Place::Menu(Screen::Home)) else { return };
        if let (Some((_, wish)), Some(code), true) = (&mut self.online.last, session.room(), session.is_private()) {
            *wish = Wish::Room(code);
        }
        self.game = GameId::World;
        let setup = self.setup(client.seed());
        self.begin(setup.seed, Box::new(WorldCabinet::online(setup, *session, client)));
    }

    fn session(&mut self) -> Option<&mut Session> {
        match &mut self.place {
            Place::Connecting(session) => Some(session),
            Place::Play(play) => play.cabinet.session(),
            _ => None,
        }
    }

    fn collect_wire(&mut self) {
        for wire in self.session().map(Session::take_wire).unwrap_or_default() {
            if !matches!(wire, Wire::Send(_)) {
                // Whatever is left to hear came from the old socket.
                self.online.heard.clear();
            }
            self.effects.push(Effect::Wire(wire));
        }
    }
}

fn explain(ending: Ending) -> Notice {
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
