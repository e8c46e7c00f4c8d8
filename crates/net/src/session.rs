//! A client's connection to a server: dialling, batching, measuring the ping, and dialling again after a drop.

use std::time::Duration;

use games::Game;
use games::world::{Event, Snapshot, World};

use crate::protocol::{self, Farewell, INTERVAL, RoomCode, ToClient, ToServer, Token, VERSION, Welcome, Wish};
use crate::{Batch, Client, Number};

/// Without a word from the server for this long, the connection is given up. A shorter stall is ridden out.
const DEAD: Duration = Duration::from_secs(8);
const REDIAL: Duration = Duration::from_secs(1);
/// By now the server has given the seat away.
const HOPELESS: Duration = Duration::from_secs(35);
const PING: Duration = Duration::from_secs(2);

/// For the shell to do with its one socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wire {
    /// Any earlier socket is closed, and nothing more is heard of it.
    Open(String),
    Send(Vec<u8>),
    /// After whatever was sent before.
    Close,
}

/// What that socket did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Opened,
    Message(Vec<u8>),
    /// With the close code, or with 1006 if it broke or never opened.
    Closed(u16),
}

pub enum News {
    Seated(Box<Client>),
    /// On a new connection.
    Reseated(Snapshot),
    Update {
        ack: Number,
        snapshot: Snapshot,
        events: Vec<Event>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Unreachable,
    Lost,
    Told(Farewell),
}

enum Line {
    Dialling {
        since: Duration,
    },
    /// With the snapshot that the next update builds on.
    Up(Box<Snapshot>),
    Down {
        redial_at: Duration,
    },
    Ended(Ending),
}

pub struct Session {
    url: String,
    wish: Wish,
    line: Line,
    token: Option<Token>,
    is_private: bool,
    now: Duration,
    heard_at: Duration,
    unsent: Option<Batch>,
    /// The last ping's number and time.
    pinged: (u8, Duration),
    ping: Option<Duration>,
    wire: Vec<Wire>,
}

impl Session {
    pub fn dial(url: String, wish: Wish) -> Self {
        Self {
            wire: vec![Wire::Open(url.clone())],
            url,
            wish,
            line: Line::Dialling { since: Duration::ZERO },
            token: None,
            is_private: false,
            now: Duration::ZERO,
            heard_at: Duration::ZERO,
            unsent: None,
            pinged: (0, Duration::ZERO),
            ping: None,
        }
    }

    pub fn pass(&mut self, span: Duration) {
        self.now += span;
        match self.line {
            Line::Ended(_) => {}
            _ if self.now - self.heard_at > HOPELESS => self.end(Ending::Lost),
            Line::Dialling { since } if self.now - since > DEAD => self.drop_line(),
            Line::Up(_) if self.now - self.heard_at > DEAD => self.drop_line(),
            Line::Up(_) if self.now - self.pinged.1 >= PING => self.send_ping(),
            Line::Down { redial_at } if self.now >= redial_at => {
                self.line = Line::Dialling { since: self.now };
                self.wire.push(Wire::Open(self.url.clone()));
            }
            _ => {}
        }
    }

    pub fn hear(&mut self, heard: Heard) -> Option<News> {
        match (&self.line, heard) {
            (Line::Down { .. } | Line::Ended(_), _) => {}
            (_, Heard::Opened) => {
                self.send(&ToServer::Hello { version: VERSION, wish: self.token.map_or(self.wish, Wish::Rejoin) });
            }
            (_, Heard::Closed(code)) => match Farewell::from_code(code) {
                None | Some(Farewell::NotReading | Farewell::Silent) => self.drop_line(),
                Some(farewell) => self.end(Ending::Told(farewell)),
            },
            (_, Heard::Message(bytes)) => return self.read(&bytes),
        }
        None
    }

    /// Holds a tick's command back until there is a batch of them.
    pub fn carry(&mut self, batch: Batch) {
        if !self.is_up() {
            return;
        }
        match &mut self.unsent {
            Some(unsent) => unsent.commands.extend(batch.commands),
            None => self.unsent = Some(batch),
        }
        if let Some(full) = self.unsent.take_if(|unsent| unsent.commands.len() >= INTERVAL as usize) {
            self.send(&ToServer::Commands(full));
        }
    }

    /// Gives up the seat. The session is over, with nothing to report.
    pub fn leave(&mut self) {
        if self.is_up() {
            self.send(&ToServer::Leave);
        }
        if self.ending().is_none() {
            self.end(Ending::Lost);
        }
    }

    pub fn take_wire(&mut self) -> Vec<Wire> {
        std::mem::take(&mut self.wire)
    }

    pub fn is_up(&self) -> bool {
        matches!(self.line, Line::Up(_))
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Line::Ended(ending) = self.line { Some(ending) } else { None }
    }

    pub fn room(&self) -> Option<RoomCode> {
        self.token.map(|token| token.room)
    }

    pub fn is_private(&self) -> bool {
        self.is_private
    }

    /// The last round trip.
    pub fn ping(&self) -> Option<Duration> {
        self.ping
    }

    /// Since the server last said anything.
    pub fn quiet_for(&self) -> Duration {
        self.now - self.heard_at
    }

    fn read(&mut self, bytes: &[u8]) -> Option<News> {
        self.heard_at = self.now;
        match (&mut self.line, protocol::decode(bytes)) {
            (Line::Dialling { .. }, Some(ToClient::Welcome(welcome))) => return Some(self.sit(*welcome)),
            (Line::Up(snapshot), Some(ToClient::Update { ack, update })) => {
                update.delta.apply(snapshot);
                return Some(News::Update { ack, snapshot: (**snapshot).clone(), events: update.events });
            }
            (_, Some(ToClient::Pong(number))) if number == self.pinged.0 => self.ping = Some(self.now - self.pinged.1),
            (_, Some(ToClient::Pong(_))) => {}
            _ => self.end(Ending::Told(Farewell::OtherVersion)),
        }
        None
    }

    fn sit(&mut self, Welcome { seat, seed, token, is_private, snapshot }: Welcome) -> News {
        (self.line, self.is_private) = (Line::Up(Box::new(snapshot.clone())), is_private);
        self.send_ping();
        match self.token.replace(token) {
            Some(_) => News::Reseated(snapshot),
            None => News::Seated(Box::new(Client::new(seat, seed, World::newest_rules(), snapshot, INTERVAL))),
        }
    }

    fn drop_line(&mut self) {
        if self.token.is_none() {
            return self.end(Ending::Unreachable);
        }
        let wait = if self.is_up() { Duration::ZERO } else { REDIAL };
        (self.line, self.unsent) = (Line::Down { redial_at: self.now + wait }, None);
    }

    fn end(&mut self, ending: Ending) {
        self.line = Line::Ended(ending);
        self.wire.push(Wire::Close);
    }

    fn send_ping(&mut self) {
        self.pinged = (self.pinged.0.wrapping_add(1), self.now);
        self.send(&ToServer::Ping(self.pinged.0));
    }

    fn send(&mut self, message: &ToServer) {
        self.wire.push(Wire::Send(protocol::encode(message)));
    }
}
