//! Several arcades in one real Party room, each over a simulated line: 150 ms there and back, with 40 ms of jitter.

use std::collections::VecDeque;

use games::world::Seat;
use games::{Dice, Stream};
use net::Authority;
use net::party::Room;
use net::protocol::party::Welcome;
use net::protocol::{Acked, Broadcast, Farewell, Hello, JoinRequest, Pace, Pong, RoomCode, ToClient, ToServer, Token};
use net::{Heard, Wire};

use super::*;

const TICK: f64 = 1000.0 / 30.0;

pub struct Guest {
    pub visitor: Visitor,
    seat: Option<Seat>,
    /// Each with the time at which it arrives.
    up: VecDeque<(f64, Vec<u8>)>,
    down: VecDeque<(f64, Heard)>,
    dice: Dice,
}

pub struct Line {
    pub room: Room,
    pub guests: Vec<Guest>,
    pub pace: Pace,
    is_private: bool,
}

impl Guest {
    fn new(query: &str, ticket: Option<String>, luck: u32) -> Self {
        let page = Page { query: query.into(), ticket, server: Some("ws://test/ws".into()), ..Page::default() };
        let mut visitor = Visitor::with(Profile::default(), page);
        visitor.send(Input::Loaded);
        let (dice, (up, down)) = (Dice::new(luck, Stream::Cosmetics), Default::default());
        Self { visitor, seat: None, up, down, dice }
    }

    fn arrival(&mut self) -> f64 {
        self.visitor.view.now + f64::from(self.dice.within(55..=95))
    }

    fn send_down(&mut self, heard: Heard) {
        let arrival = self.arrival();
        self.down.push_back((arrival, heard));
    }

    /// The socket breaks, and what was on its way is lost.
    pub fn drop_connection(&mut self) {
        (self.seat, self.up, self.down) = Default::default();
        self.visitor.arcade.hear(Heard::Closed(1006));
    }

    fn frame(&mut self) {
        for command in std::mem::take(&mut self.visitor.commands) {
            let arrival = self.arrival();
            match command {
                ShellCommand::Wire(Wire::Send(bytes)) => self.up.push_back((arrival, bytes)),
                ShellCommand::Wire(Wire::Open(_)) => {
                    self.up.clear();
                    self.send_down(Heard::Opened);
                }
                ShellCommand::Offer { .. } => self.visitor.commands.push(command),
                _ => {}
            }
        }
        let now = self.visitor.view.now + TICK;
        while let Some((_, heard)) = self.down.pop_front_if(|(arrival, _)| *arrival <= now) {
            self.visitor.arcade.hear(heard);
        }
        let has_a_go = self.visitor.view.screen == Screen::Playing && self.dice.percent(15);
        self.visitor.call(now, if has_a_go { self.visitor.play_party() } else { Vec::new() });
    }
}

impl Line {
    pub fn new(seed: u32, is_private: bool) -> Self {
        Self { room: Room::under(1, seed, is_private).unwrap(), guests: Vec::new(), pace: Pace::default(), is_private }
    }

    /// They open the page at this address, press these buttons, and have had a second to be seated.
    pub fn admit(&mut self, query: &str, buttons: &[Input]) {
        let mut guest = Guest::new(query, None, self.guests.len() as u32);
        for button in buttons {
            guest.visitor.press(button.clone());
        }
        self.guests.push(guest);
        self.play(1.0);
    }

    pub fn reload(&mut self, guest: usize) {
        let view = &self.guests[guest].visitor.view;
        let (query, ticket) = (view.address.clone().unwrap(), view.online.seat.clone().unwrap().ticket);
        self.guests[guest] = Guest::new(&query, ticket, 9);
    }

    /// As a server that is draining does.
    pub fn close(&mut self) {
        self.broadcast();
        for guest in &mut self.guests {
            guest.send_down(Heard::Closed(Farewell::ShuttingDown.code()));
        }
    }

    pub fn screens(&self) -> Vec<Screen> {
        self.guests.iter().map(|guest| guest.visitor.view.screen).collect()
    }

    pub fn play(&mut self, seconds: f64) {
        (0..(seconds * 30.0) as u32).for_each(|_| self.tick());
    }

    pub fn tick(&mut self) {
        self.guests.iter_mut().for_each(Guest::frame);
        (0..self.guests.len()).for_each(|guest| self.serve(guest));
        if self.room.clock().is_multiple_of(self.pace.interval()) {
            self.broadcast();
        }
        self.room.tick();
    }

    fn broadcast(&mut self) {
        let update = Broadcast::of(&self.room.take_update());
        for guest in &mut self.guests {
            let Some(seat) = guest.seat else { continue };
            guest.send_down(Heard::Message(update.with_ack(self.room.ack(seat))));
        }
    }

    fn serve(&mut self, index: usize) {
        let now = self.guests[index].visitor.view.now;
        while let Some((_, bytes)) = self.guests[index].up.pop_front_if(|(arrival, _)| *arrival <= now) {
            let Some(seat) = self.guests[index].seat else {
                self.seat(index, Hello::decode(&bytes).unwrap());
                continue;
            };
            match ToServer::decode(&bytes).unwrap() {
                ToServer::Start => self.room.ask_to_start(seat),
                ToServer::Commands(batch) => self.room.receive(seat, &batch),
                ToServer::Ping(number) => self.guests[index].send_down(Heard::Message(Pong(number).encode())),
                ToServer::Leave | ToServer::Hello(..) => self.room.leave(seat),
            }
        }
    }

    fn seat(&mut self, index: usize, hello: Hello) {
        let seat = match hello.request {
            JoinRequest::Rejoin(token) => Seat::ALL[usize::from(token.secret[0])],
            _ => self.room.join().unwrap(),
        };
        self.broadcast();
        let token = Token { room: RoomCode::from_random(1), secret: [seat.index() as u8; 16] };
        let (guest, welcome) = (&mut self.guests[index], Welcome { seat, token, is_private: self.is_private });
        guest.seat = Some(seat);
        guest.send_down(Heard::Message(welcome.encode()));
        for update in self.room.history() {
            guest.send_down(Heard::Message(Acked { ack: self.room.ack(seat), update }.encode()));
        }
        guest.send_down(Heard::Message(self.pace.encode()));
    }
}
