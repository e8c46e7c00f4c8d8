//! What a room's task needs of each mode's room.

use games::world::{self, Seat};
use games::{Seed, Tick};
use net::protocol::{Acked, Batch, Broadcast, Number, ToClient, Token};
use net::{party, protocol, roam};

use crate::directory::Booking;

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
    /// The last of this seat's commands that the room has dealt with.
    fn ack(&self, seat: Seat) -> Number;
    /// What has happened since the last call.
    fn take_update(&mut self) -> Broadcast;
    /// A newcomer's first messages. They are current only just after [`Hosted::take_update`].
    fn welcome(&self, seat: Seat, token: Token, is_private: bool) -> Vec<Vec<u8>>;
}

pub fn open(Booking { mode, rules, is_private, .. }: Booking, seed: Seed) -> Box<dyn Hosted> {
    const KNOWN: &str = "the directory books only this build's rules";
    if mode == &world::party::MODE {
        Box::new(party::Room::under(rules, seed, is_private).expect(KNOWN))
    } else {
        Box::new(roam::Room::under(rules, seed).expect(KNOWN))
    }
}

impl Hosted for roam::Room {
    fn join(&mut self) -> Option<Seat> {
        self.join()
    }

    fn leave(&mut self, seat: Seat) {
        self.leave(seat);
    }

    fn receive(&mut self, seat: Seat, batch: &Batch) {
        self.receive(seat, batch);
    }

    fn tick(&mut self) {
        self.tick();
    }

    fn clock(&self) -> Tick {
        self.world().tick()
    }

    fn silence(&self, seat: Seat) -> Tick {
        self.silence(seat)
    }

    fn ack(&self, seat: Seat) -> Number {
        self.ack(seat)
    }

    fn take_update(&mut self) -> Broadcast {
        Broadcast::of(&self.take_update())
    }

    fn welcome(&self, seat: Seat, token: Token, is_private: bool) -> Vec<Vec<u8>> {
        vec![self.welcome(seat, token, is_private).encode()]
    }
}

impl Hosted for party::Room {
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

    fn ack(&self, seat: Seat) -> Number {
        self.ack(seat)
    }

    fn take_update(&mut self) -> Broadcast {
        Broadcast::of(&self.take_update())
    }

    fn welcome(&self, seat: Seat, token: Token, is_private: bool) -> Vec<Vec<u8>> {
        let history = self.history().into_iter().map(|update| Acked { ack: self.ack(seat), update }.encode());
        [protocol::party::Welcome { seat, token, is_private }.encode()].into_iter().chain(history).collect()
    }
}
