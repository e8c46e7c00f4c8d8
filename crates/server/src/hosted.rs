//! What a room's task needs of each mode's room.

use std::cell::LazyCell;

use games::world::roam::Snapshot;
use games::world::{self, SEATS, Seat};
use games::{Seed, Tick};
use net::protocol::{self, Admission, CompactUpdate, Delta, Hello, ToClient, Token, Update, Welcome, party};
use net::{Batch, Room};

use crate::directory::Booking;

/// By seat, the hello of whoever is connected.
pub type Listeners<'a> = [Option<&'a Hello>; SEATS];

pub trait Hosted: Send {
    fn join(&mut self) -> Option<Seat>;
    fn leave(&mut self, seat: Seat);
    fn receive(&mut self, seat: Seat, batch: &Batch);
    fn ask_to_start(&mut self, _seat: Seat) {}
    fn tick(&mut self);
    fn clock(&self) -> Tick;
    fn silence(&self, seat: Seat) -> Tick;
    /// Nobody would lose a match if the room closed now. Roam has no such moment.
    fn is_between_matches(&self) -> bool {
        false
    }
    /// What has happened since the last call, as a message for each seat that has a listener.
    fn take_update(&mut self, listeners: Listeners) -> [Option<Vec<u8>>; SEATS];
    /// A newcomer's first messages. They are current only just after [`Hosted::take_update`].
    fn welcome(&self, seat: Seat, token: Token, is_private: bool, hello: Hello) -> Vec<Vec<u8>>;
}

pub fn open(Booking { mode, rules, is_private, .. }: Booking, seed: Seed) -> Box<dyn Hosted> {
    const KNOWN: &str = "the directory books only this build's rules";
    if mode == &world::party::MODE {
        return Box::new(net::party::Room::under(rules, seed, is_private).expect(KNOWN));
    }
    let room = Room::under(rules, seed).expect(KNOWN);
    Box::new(Roam { sent: room.world().snapshot(), room })
}

struct Roam {
    room: Room,
    /// What everyone was last sent.
    sent: Snapshot,
}

impl Hosted for Roam {
    fn join(&mut self) -> Option<Seat> {
        self.room.join()
    }

    fn leave(&mut self, seat: Seat) {
        self.room.leave(seat);
    }

    fn receive(&mut self, seat: Seat, batch: &Batch) {
        self.room.receive(seat, batch);
    }

    fn tick(&mut self) {
        self.room.tick();
    }

    fn clock(&self) -> Tick {
        self.room.world().tick()
    }

    fn silence(&self, seat: Seat) -> Tick {
        self.room.silence(seat)
    }

    /// Each form is encoded once, and only if somebody takes it.
    fn take_update(&mut self, listeners: Listeners) -> [Option<Vec<u8>>; SEATS] {
        let earlier = std::mem::replace(&mut self.sent, self.room.world().snapshot());
        let (now, events) = (&self.sent, self.room.take_events());
        let plain = LazyCell::new(|| {
            protocol::encode(&Update { delta: Delta::between(&earlier, now), events: events.clone() })
        });
        let compact = LazyCell::new(|| protocol::encode(&CompactUpdate::between(earlier.clone(), now, events.clone())));
        Seat::ALL.map(|seat| {
            Some(match listeners[seat.index()]?.takes_compact_updates() {
                true => CompactUpdate::message(self.room.ack(seat), &compact),
                false => ToClient::update_for(self.room.ack(seat), &plain),
            })
        })
    }

    fn welcome(&self, seat: Seat, token: Token, is_private: bool, hello: Hello) -> Vec<Vec<u8>> {
        let welcome = Welcome { seat, seed: self.room.seed(), token, is_private, snapshot: self.sent.clone() };
        vec![Admission::new(self.room.rules(), welcome).encode(hello)]
    }
}

impl Hosted for net::party::Room {
    fn join(&mut self) -> Option<Seat> {
        self.join()
    }

    fn leave(&mut self, seat: Seat) {
        self.leave(seat);
    }

    fn receive(&mut self, seat: Seat, batch: &Batch) {
        self.receive(seat, batch);
    }

    fn ask_to_start(&mut self, seat: Seat) {
        self.ask_to_start(seat);
    }

    fn tick(&mut self) {
        self.tick();
    }

    fn clock(&self) -> Tick {
        self.clock()
    }

    fn silence(&self, seat: Seat) -> Tick {
        self.silence(seat)
    }

    fn is_between_matches(&self) -> bool {
        !self.is_playing()
    }

    fn take_update(&mut self, listeners: Listeners) -> [Option<Vec<u8>>; SEATS] {
        let update = protocol::encode(&self.take_update());
        Seat::ALL.map(|seat| listeners[seat.index()].map(|_| party::Update::message(self.ack(seat), &update)))
    }

    fn welcome(&self, seat: Seat, token: Token, is_private: bool, _hello: Hello) -> Vec<Vec<u8>> {
        let history =
            self.history().into_iter().map(|update| party::Update::message(self.ack(seat), &protocol::encode(&update)));
        [party::Welcome { seat, token, is_private }.encode()].into_iter().chain(history).collect()
    }
}
