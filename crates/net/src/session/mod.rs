//! A client's connection to a server: dialling, batching, measuring the ping, and dialling again after a drop.

mod events;
mod party;

use std::collections::VecDeque;
use std::time::Duration;

use games::world::Seat;
use games::world::roam::Snapshot;

pub use self::events::{Ending, Heard, SessionEvent, Wire};
use crate::protocol::{
    self, Admission, Attire, Attires, CompactUpdate, Farewell, Hello, INTERVAL, JoinRequest, RoomCode, ToClient,
    ToServer, Token, Welcome, v2,
};
use crate::{Batch, Client};

/// A connection on which the server has sent nothing for this long is dropped.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(8);
/// A first dial that times out is tried this many times in all. One that is refused is not tried again.
const FIRST_DIALS: u8 = 3;
const REDIAL_DELAY: Duration = Duration::from_secs(1);
/// After this long without a message the server has freed the seat, so the session ends.
const REJOIN_TIMEOUT: Duration = Duration::from_secs(35);
/// The close code of a server that cannot reach the room just now.
const TRY_AGAIN: u16 = 1013;
const PING_INTERVAL: Duration = Duration::from_secs(2);

enum State {
    Dialling {
        since: Duration,
    },
    /// In Roam, with the snapshot that the next update builds on.
    Up(Option<Box<Snapshot>>),
    Down {
        redial_at: Duration,
    },
    Ended(Ending),
}

pub struct Session {
    url: String,
    /// In the newest version that the server has not refused.
    hello: Hello,
    state: State,
    timeouts: u8,
    token: Option<Token>,
    is_private: bool,
    attires: Attires,
    pace: v2::Pace,
    party_seat: Option<Seat>,
    party_updates: VecDeque<Vec<u8>>,
    now: Duration,
    heard_at: Duration,
    unsent: Option<Batch>,
    /// The last ping's number and time.
    pinged: (u8, Duration),
    ping: Option<Duration>,
    wire: Vec<Wire>,
}

impl Session {
    pub fn dial(url: String, request: JoinRequest) -> Self {
        Self {
            wire: vec![Wire::Open(url.clone())],
            url,
            hello: Hello::new(request),
            state: State::Dialling { since: Duration::ZERO },
            timeouts: 0,
            token: None,
            is_private: false,
            attires: Attires::default(),
            pace: v2::Pace::default(),
            party_seat: None,
            party_updates: VecDeque::new(),
            now: Duration::ZERO,
            heard_at: Duration::ZERO,
            unsent: None,
            pinged: (0, Duration::ZERO),
            ping: None,
        }
    }

    /// Others will see the player in this. Call it before the socket opens.
    pub fn wearing(self, attire: Attire) -> Self {
        Self { hello: self.hello.with_attire(attire), ..self }
    }

    pub fn pass(&mut self, span: Duration) {
        self.now += span;
        match self.state {
            State::Ended(_) => {}
            _ if self.now - self.heard_at > REJOIN_TIMEOUT => self.end(Ending::Lost),
            State::Dialling { since } if self.now - since > SILENCE_TIMEOUT => self.time_out(),
            State::Up(_) if self.now - self.heard_at > SILENCE_TIMEOUT => self.drop_connection(),
            State::Up(_) if self.now - self.pinged.1 >= PING_INTERVAL => self.send_ping(),
            State::Down { redial_at } if self.now >= redial_at => self.redial(),
            _ => {}
        }
    }

    #[inline(never)]
    pub fn hear(&mut self, heard: Heard) -> Option<SessionEvent> {
        match (&self.state, heard) {
            (State::Down { .. } | State::Ended(_), _) => {}
            (_, Heard::Opened) => {
                let request = self.token.map_or(self.hello.request(), JoinRequest::Rejoin);
                self.wire.push(Wire::Send(self.hello.with_request(request).encode()));
            }
            (_, Heard::Closed(code)) => match Farewell::from_code(code) {
                // A reloaded page has its token only in its request.
                None if code == TRY_AGAIN && matches!(self.hello.request(), JoinRequest::Rejoin(_)) => {
                    self.dial_later()
                }
                None | Some(Farewell::NotReading | Farewell::Silent) => self.drop_connection(),
                Some(Farewell::OtherVersion) if self.token.is_none() => self.fall_back(),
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
        if let Some(full) = self.unsent.take_if(|unsent| unsent.commands.len() >= self.pace.interval() as usize) {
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
        matches!(self.state, State::Up(_))
    }

    pub fn ending(&self) -> Option<Ending> {
        if let State::Ended(ending) = self.state { Some(ending) } else { None }
    }

    pub fn room(&self) -> Option<RoomCode> {
        self.token.map(|token| token.room)
    }

    /// What gets this seat back.
    pub fn token(&self) -> Option<Token> {
        self.token
    }

    pub fn is_private(&self) -> bool {
        self.is_private
    }

    /// What each seat wears, as far as the server has said.
    pub fn attires(&self) -> &Attires {
        &self.attires
    }

    /// The last round trip.
    pub fn ping(&self) -> Option<Duration> {
        self.ping
    }

    /// Since the server last said anything.
    pub fn quiet_for(&self) -> Duration {
        self.now - self.heard_at
    }

    fn read(&mut self, bytes: &[u8]) -> Option<SessionEvent> {
        self.heard_at = self.now;
        if self.read_party(bytes) {
            return None;
        }
        if matches!(self.state, State::Dialling { .. })
            && let Some(admission) = Admission::decode(bytes)
        {
            return self.accept_welcome(admission);
        }
        if let Some(v2::Dressed(attires)) = v2::Dressed::decode(bytes) {
            self.attires = attires;
            return None;
        }
        if let Some(pace) = v2::Pace::decode(bytes) {
            self.pace = pace;
            return None;
        }
        if let (State::Up(Some(snapshot)), Some((ack, update))) = (&mut self.state, CompactUpdate::decode(bytes)) {
            let events = update.apply(snapshot);
            return Some(SessionEvent::Update { ack, snapshot: (**snapshot).clone(), events });
        }
        match (&mut self.state, protocol::decode(bytes)) {
            (State::Up(Some(snapshot)), Some(ToClient::Update { ack, update })) => {
                update.delta.apply(snapshot);
                return Some(SessionEvent::Update { ack, snapshot: (**snapshot).clone(), events: update.events });
            }
            (_, Some(ToClient::Pong(number))) if number == self.pinged.0 => self.ping = Some(self.now - self.pinged.1),
            (_, Some(ToClient::Pong(_))) => {}
            _ => self.end(Ending::Told(Farewell::OtherVersion)),
        }
        None
    }

    fn accept_welcome(&mut self, admission: Admission) -> Option<SessionEvent> {
        let Some(tuning) = admission.tuning() else {
            self.end(Ending::Told(Farewell::OtherVersion));
            return None;
        };
        let Welcome { seat, seed, token, is_private, snapshot } = admission.into_welcome();
        (self.state, self.is_private) = (State::Up(Some(Box::new(snapshot.clone()))), is_private);
        self.attires = Attires::default();
        self.send_ping();
        Some(match self.token.replace(token) {
            Some(_) => SessionEvent::Reseated(snapshot),
            None => SessionEvent::Seated(Box::new(Client::new(seat, seed, tuning, snapshot, INTERVAL))),
        })
    }

    /// Dials again in the version before, or ends if there is none.
    fn fall_back(&mut self) {
        let Some(older) = self.hello.older() else { return self.end(Ending::Told(Farewell::OtherVersion)) };
        self.hello = older;
        self.redial();
    }

    fn redial(&mut self) {
        (self.state, self.pace) = (State::Dialling { since: self.now }, v2::Pace::default());
        self.wire.push(Wire::Open(self.url.clone()));
    }

    fn time_out(&mut self) {
        self.timeouts = self.timeouts.saturating_add(1);
        if self.token.is_none() && self.timeouts < FIRST_DIALS { self.redial() } else { self.drop_connection() }
    }

    fn drop_connection(&mut self) {
        if self.token.is_none() {
            return self.end(Ending::Unreachable);
        }
        self.dial_later();
    }

    fn dial_later(&mut self) {
        let wait = if self.is_up() { Duration::ZERO } else { REDIAL_DELAY };
        (self.state, self.unsent) = (State::Down { redial_at: self.now + wait }, None);
    }

    fn end(&mut self, ending: Ending) {
        self.state = State::Ended(ending);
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
