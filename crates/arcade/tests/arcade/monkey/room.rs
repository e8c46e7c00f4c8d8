//! A real room for the monkey alone, behind a socket that sometimes fails.

use games::world::{Seat, party};
use net::protocol::{Farewell, Hello, JoinRequest, Pong, RoomCode, ToClient, ToServer, Token};
use net::{Authority, Wire};

use super::*;

pub fn code() -> RoomCode {
    RoomCode::from_random(1)
}

#[derive(Default)]
pub struct Room {
    /// Once the monkey is seated.
    game: Option<Box<dyn Authority>>,
    down: Vec<Heard>,
}

impl Room {
    pub fn take(&mut self, wire: Wire, dice: &mut Dice) {
        match (wire, &mut self.game) {
            (Wire::Open(_), _) => {
                let heard = if dice.percent(70) { Heard::Opened } else { Heard::Closed(1006) };
                *self = Self { game: None, down: vec![heard] };
            }
            (Wire::Close, _) => *self = Self::default(),
            (Wire::Send(bytes), None) => Hello::decode(&bytes).into_iter().for_each(|hello| self.seat(hello, dice)),
            (Wire::Send(bytes), Some(game)) => match ToServer::decode(&bytes).unwrap() {
                ToServer::Start => game.ask_to_start(Seat::FIRST),
                ToServer::Choose(games, bots) => _ = game.choose(Seat::FIRST, games, bots),
                ToServer::Commands(batch) => game.receive(Seat::FIRST, &batch),
                ToServer::Ping(number) => self.down.push(Heard::Message(Pong(number).encode())),
                ToServer::Leave | ToServer::Hello(..) => self.game = None,
            },
        }
    }

    /// A tenth of a second passes. Returns what the monkey hears.
    pub fn tick(&mut self) -> Vec<Heard> {
        if let Some(game) = &mut self.game {
            (0..3).for_each(|_| game.tick());
            self.down.push(Heard::Message(game.broadcast().with_ack(game.ack(Seat::FIRST))));
        }
        std::mem::take(&mut self.down)
    }

    /// It keeps no seat for anyone.
    fn seat(&mut self, hello: Hello, dice: &mut Dice) {
        if matches!(hello.request, JoinRequest::Rejoin(_)) || dice.percent(10) {
            let why = dice.pick(&[Farewell::NoSuchSeat, Farewell::RoomFull, Farewell::ShuttingDown]);
            return self.down.push(Heard::Closed(why.code()));
        }
        let is_private = !matches!(hello.request, JoinRequest::Public);
        let game = self.game.insert(match dice.percent(50) {
            true => Box::new(net::party::Room::under(party::MODE.newest_rules, dice.raw(), is_private).unwrap()),
            false => Box::new(net::roam::Room::new(dice.raw())),
        });
        game.join();
        game.broadcast();
        let greeting = game.greeting(Seat::FIRST, Token { room: code(), secret: [1; 16] }, is_private);
        self.down.extend(greeting.into_iter().map(Heard::Message));
    }
}
