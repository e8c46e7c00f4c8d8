//! Several arcades in one real room, with its real seats. Only the sockets and the server's directory are simulated.

use std::time::Duration;

use games::Mode;
use games::world::{SEATS, Seat};
use net::protocol::party::Choices;
use net::protocol::{Farewell, Hello, JoinRequest, Pace, Pong, RoomCode, ToClient, ToServer, Token};
use net::{Authority, Heard, Seats, Timeouts};

use super::guest::Guest;
use crate::*;

const TIMEOUTS: Timeouts = Timeouts { silence: Duration::from_secs(30), reload: Duration::from_secs(8) };

pub trait AnyRoom: Authority {
    const HOME: &str;
    fn mode() -> &'static Mode;
    fn open(seed: u32, is_private: bool) -> Self;
}

impl AnyRoom for net::party::Room {
    const HOME: &str = "?game=world&mode=party";

    fn mode() -> &'static Mode {
        &games::world::party::MODE
    }

    fn open(seed: u32, is_private: bool) -> Self {
        Self::under(Self::mode().newest_rules, seed, is_private).unwrap()
    }
}

impl AnyRoom for net::roam::Room {
    const HOME: &str = "?game=world";

    fn mode() -> &'static Mode {
        &games::world::roam::MODE
    }

    fn open(seed: u32, _is_private: bool) -> Self {
        Self::new(seed)
    }
}

pub struct Line<R = net::party::Room> {
    pub room: R,
    pub guests: Vec<Guest>,
    pub pace: Pace,
    /// Which guest had each seat last, and with which token.
    pub owners: [Option<(usize, Token)>; SEATS],
    pub seats: Seats,
    /// It goes up each time that the room empties, and another takes its place.
    pub seed: u32,
    pub is_private: bool,
    /// As a server from before there were choices: it sends none, and has never heard of one.
    pub is_old: bool,
    told_choices: Option<Choices>,
    tokens: u128,
}

/// To the private room.
pub fn invitation() -> String {
    format!("?game=world&room={}", RoomCode::from_random(1))
}

impl<R: AnyRoom> Line<R> {
    pub fn new(seed: u32, is_private: bool) -> Self {
        let (room, seats, (guests, pace, owners)) =
            (R::open(seed, is_private), Seats::new(TIMEOUTS), Default::default());
        Self { room, guests, pace, owners, seats, seed, is_private, is_old: false, told_choices: None, tokens: 0 }
    }

    /// They open the page at this address, press these buttons, and have had a second to be seated.
    pub fn admit(&mut self, query: &str, buttons: &[Input]) {
        let mut guest = Guest::new(query, self.guests.len() as u32);
        for button in buttons {
            guest.visitor.press(button.clone());
        }
        self.guests.push(guest);
        self.play(1.0);
    }

    /// By the link to a private room, or by the button for a public one.
    pub fn admit_one(&mut self) {
        if self.is_private { self.admit(&invitation(), &[]) } else { self.admit(R::HOME, &[HomeInput::Online.input()]) }
    }

    pub fn with(people: usize, seed: u32, is_private: bool) -> Self {
        let mut line = Self::new(seed, is_private);
        (0..people).for_each(|_| line.admit_one());
        line
    }

    pub fn reload(&mut self, guest: usize) {
        if let Some(seat) = self.guests[guest].seat {
            self.seats.note_unloaded(&self.room, seat);
        }
        self.guests[guest].load_again();
        self.guests[guest].visitor.send(Input::Loaded);
    }

    /// As a server that is draining does.
    pub fn close(&mut self) {
        self.broadcast();
        self.guests.iter_mut().for_each(|guest| guest.hang_up(Farewell::ShuttingDown.code()));
    }

    pub fn screens(&self) -> Vec<Screen> {
        self.guests.iter().map(|guest| guest.visitor.view.screen).collect()
    }

    pub fn play(&mut self, seconds: f64) {
        (0..(seconds * 30.0) as u32).for_each(|_| self.tick());
    }

    #[track_caller]
    pub fn play_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..30 * 600 {
            if is_done(self) {
                return;
            }
            self.tick();
        }
        panic!("it never happened");
    }

    pub fn tick(&mut self) {
        self.guests.iter_mut().for_each(Guest::tick);
        (0..self.guests.len()).for_each(|guest| self.serve(guest));
        for seat in Seat::ALL {
            if self.seats.time_out(&mut self.room, seat) {
                self.release(seat);
            }
        }
        if self.room.clock().is_multiple_of(self.pace.interval()) {
            self.broadcast();
        }
        self.room.tick();
    }

    fn broadcast(&mut self) {
        let (update, choices) = (self.room.broadcast(), self.room.choices().filter(|_| !self.is_old));
        let news = choices.filter(|&choices| self.told_choices.replace(choices) != Some(choices));
        for guest in &mut self.guests {
            let Some(seat) = guest.seat else { continue };
            news.into_iter().for_each(|choices| guest.send_down(Heard::Message(choices.encode())));
            guest.send_down(Heard::Message(update.with_ack(self.room.ack(seat))));
        }
    }

    fn serve(&mut self, index: usize) {
        while let Some(bytes) = self.guests[index].next_message() {
            let Some(seat) = self.guests[index].seat else {
                let refusal = self.seat(index, Hello::decode(&bytes).unwrap().request).err();
                refusal.into_iter().for_each(|why| self.guests[index].hang_up(why.code()));
                continue;
            };
            match ToServer::decode(&bytes).unwrap() {
                ToServer::Start => self.room.ask_to_start(seat),
                ToServer::Choose(games, bots) => {
                    assert!(!self.is_old && self.room.choose(seat, games, bots).is_ok(), "{index} would be sent away");
                }
                ToServer::Commands(batch) => self.seats.receive(&mut self.room, seat, &batch),
                ToServer::Ping(number) => self.guests[index].send_down(Heard::Message(Pong(number).encode())),
                ToServer::Leave | ToServer::Hello(..) => {
                    self.seats.leave(&mut self.room, seat);
                    self.release(seat);
                }
            }
        }
    }

    fn release(&mut self, seat: Seat) {
        self.hang_up_on(seat, Farewell::Away);
        if !Seat::ALL.iter().any(|&seat| self.seats.is_taken(seat)) {
            self.seed += 1;
            (self.room, self.seats) = (R::open(self.seed, self.is_private), Seats::new(TIMEOUTS));
        }
    }

    fn hang_up_on(&mut self, seat: Seat, why: Farewell) {
        self.guests.iter_mut().filter(|guest| guest.seat == Some(seat)).for_each(|guest| guest.hang_up(why.code()));
    }

    fn seat(&mut self, index: usize, request: JoinRequest) -> Result<(), Farewell> {
        let (seat, token) = if let JoinRequest::Rejoin(token) = request {
            let seat = self.seats.find(token).ok_or(Farewell::NoSuchSeat)?;
            self.seats.rejoin(&mut self.room, seat);
            (seat, token)
        } else {
            self.tokens += 1;
            let room = RoomCode::from_random(if self.is_private { 1 } else { self.seed });
            let token = Token { room, secret: self.tokens.to_le_bytes() };
            (self.seats.join(&mut self.room, token).ok_or(Farewell::RoomFull)?, token)
        };
        self.hang_up_on(seat, Farewell::Replaced);
        self.broadcast();
        (self.guests[index].seat, self.owners[seat.index()]) = (Some(seat), Some((index, token)));
        for message in self.room.greeting(seat, token, self.is_private).into_iter().chain([self.pace.encode()]) {
            if !self.is_old || Choices::decode(&message).is_none() {
                self.guests[index].send_down(Heard::Message(message));
            }
        }
        Ok(())
    }
}
