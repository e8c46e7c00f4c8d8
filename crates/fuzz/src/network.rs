//! The input is messages with a mark between them. Each goes both to a room and to a player's arcade.

use arcade::cabinets::world::steering::{Steering, Trigger};
use arcade::profile::Profile;
use arcade::{Action, Control, HomeInput, Input, Screen};
use games::world::{Controls, Seat};
use net::Authority;
use net::Heard;
use net::protocol::{
    Acked, Attire, Batch, Command, Dressed, Hello, JoinRequest, Pace, Pong, RoomCode, ToClient, ToServer, Token, party,
    roam,
};
use net::roam::Room;

use crate::player::Player;

pub const MARK: &[u8] = b"<|>";

pub fn samples() -> Vec<Vec<u8>> {
    let mut room = Room::under(1, 3).expect("rules 1 are released");
    room.join();
    for _ in 0..300 {
        room.tick();
    }
    room.take_update();
    let token = Token { room: RoomCode::from_random(1), secret: [1; 16] };
    let attire = Attire::new("outfit-pirate", "stamp-cookie");
    let mut down = vec![room.welcome(Seat::FIRST, token, false).encode(), Pong(1).encode()];
    let mut up = vec![Hello::new(JoinRequest::Rejoin(token), &games::world::roam::MODE, attire).encode()];
    for ack in 1..6 {
        room.tick();
        room.tick();
        down.push(Acked { ack, update: room.take_update() }.encode());
        let commands = vec![Command { controls: Controls::default(), gesture: None }; 2];
        up.push(ToServer::Commands(Batch { first: 2 * ack - 1, seen: ack, commands }).encode());
    }
    down.extend([Dressed([attire; 4]).encode(), Pace { is_crowded: true }.encode()]);
    vec![down.join(MARK), up.join(MARK), party_sample(token)]
}

/// A match that is joined in its first round.
fn party_sample(token: Token) -> Vec<u8> {
    let mut room = net::party::Room::under(1, 3, false).expect("rules 1 exist");
    room.join();
    (0..300).for_each(|_| room.tick());
    room.take_update();
    let mut updates = room.history();
    for first in 1..6 {
        let commands = vec![Command { controls: Controls { attack: true, ..Controls::default() }, gesture: None }];
        room.receive(Seat::FIRST, &Batch { first, seen: room.clock(), commands });
        room.tick();
        updates.push(room.take_update());
    }
    let welcome = party::Welcome { seat: Seat::FIRST, token, is_private: false }.encode();
    let updates = updates.into_iter().map(|update| Acked { ack: 0, update }.encode());
    Vec::from_iter([welcome].into_iter().chain(updates)).join(MARK)
}

pub fn exercise(bytes: &[u8]) -> bool {
    let messages = split(bytes);
    messages.iter().copied().for_each(as_a_handshake);
    to_a_room(&messages) | to_a_player(&messages)
}

pub fn split(mut bytes: &[u8]) -> Vec<&[u8]> {
    let mut messages = Vec::new();
    while let Some(end) = bytes.windows(MARK.len()).position(|window| window == MARK) {
        messages.push(&bytes[..end]);
        bytes = &bytes[end + MARK.len()..];
    }
    messages.push(bytes);
    messages
}

/// Both decoders of a hello agree, and whatever is read means the same when it is sent again.
fn as_a_handshake(message: &[u8]) {
    if let Ok(hello) = Hello::decode(message) {
        assert_eq!(ToServer::decode(message), Ok(ToServer::Hello(net::protocol::VERSION, hello)));
        assert_eq!(Hello::decode(&hello.encode()), Ok(hello));
    }
    if let Some(welcome) = roam::Welcome::decode(message) {
        assert_eq!(roam::Welcome::decode(&welcome.encode()), Some(welcome));
    }
}

fn to_a_room(messages: &[&[u8]]) -> bool {
    let mut room = None;
    for message in messages {
        if let Ok(ToServer::Commands(batch)) = ToServer::decode(message) {
            let (room, party) = room.get_or_insert_with(|| (Room::new(3), net::party::Room::under(1, 3, false)));
            if let Some(party) = party {
                party.join();
                party.receive(Seat::FIRST, &batch);
                (0..100).for_each(|_| party.tick());
            }
            room.join();
            room.receive(Seat::FIRST, &batch);
            room.tick();
            room.tick();
        }
    }
    room.is_some()
}

fn to_a_player(messages: &[&[u8]]) -> bool {
    let mut player = Player::at_home(Profile::default(), "world");
    player.send([Input::Home(HomeInput::Online)]);
    player.arcade.hear(Heard::Opened);
    let mut has_played = false;
    for message in messages {
        player.arcade.hear(Heard::Message(message.to_vec()));
        let steering = Steering { walk: [1.0, 0.5], trigger: Trigger::Auto, ..Steering::default() };
        has_played |= player.send([Input::Control(Control::Steer(steering))]).screen == Screen::Playing;
    }
    player.press([Action::Pause, Action::Finish]);
    has_played
}
