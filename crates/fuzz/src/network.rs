//! The input is messages with a mark between them. Each goes both to a room and to a player's arcade.

use arcade::cabinets::world::steering::{Steering, Trigger};
use arcade::profile::Profile;
use arcade::{Action, ChoicesInput, Control, HomeInput, Input, Screen};
use games::world::party::{GameSet, Strength};
use games::world::{Controls, Seat};
use net::Authority;
use net::Heard;
use net::protocol::{
    Acked, Attire, Batch, Command, Dressed, Hello, JoinRequest, Named, Pace, Pong, RoomCode, ToClient, ToServer, Token,
    Username, roam,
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
    let username = Username::new(b"Singing.Cheese_7");
    let mut down = vec![room.welcome(Seat::FIRST, token, false).encode(), Pong(1).encode()];
    let mut up =
        vec![Hello::new(JoinRequest::Rejoin(token), &games::world::roam::MODE, attire).signed(Some(username)).encode()];
    for ack in 1..6 {
        room.tick();
        room.tick();
        down.push(Acked { ack, update: room.take_update() }.encode());
        let commands = vec![Command { controls: Controls::default(), gesture: None }; 2];
        up.push(ToServer::Commands(Batch { first: 2 * ack - 1, seen: ack, commands }).encode());
    }
    down.extend([Dressed([attire; 4]).encode(), Named([username; 4]).encode(), Pace { is_crowded: true }.encode()]);
    up.insert(1, ToServer::Choose(GameSet(5), Strength::Hard).encode());
    vec![down.join(MARK), up.join(MARK), party_sample(1, token), party_sample(2, token)]
}

/// The first messages from a meadow.
pub fn greeting() -> Vec<Heard> {
    let mut room = Room::new(3);
    room.join();
    let messages = room.greeting(Seat::FIRST, Token { room: RoomCode::from_random(1), secret: [1; 16] }, true);
    [Heard::Opened].into_iter().chain(messages.into_iter().map(Heard::Message)).collect()
}

/// A private room that is joined before its match, which is then played into its first round.
fn party_sample(rules: u8, token: Token) -> Vec<u8> {
    let mut room = net::party::Room::under(rules, 3, true).expect("those rules exist");
    room.join();
    let greeting = room.greeting(Seat::FIRST, token, true);
    room.ask_to_start(Seat::FIRST);
    (0..300).for_each(|_| room.tick());
    room.take_update();
    let mut updates = room.history();
    for first in 1..6 {
        let commands = vec![Command { controls: Controls { attack: true, ..Controls::default() }, gesture: None }];
        room.receive(Seat::FIRST, &Batch { first, seen: room.clock(), commands });
        room.tick();
        updates.push(room.take_update());
    }
    let updates = updates.into_iter().map(|update| Acked { ack: 0, update }.encode());
    Vec::from_iter(greeting.into_iter().chain(updates)).join(MARK)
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
    let mut rooms = None;
    for message in messages.iter().filter_map(|message| ToServer::decode(message).ok()) {
        if !matches!(message, ToServer::Commands(_) | ToServer::Choose(..)) {
            continue;
        }
        let (roam, party) =
            rooms.get_or_insert_with(|| (Room::new(3), net::party::Room::under(2, 3, true).expect("rules 2 exist")));
        to_one_room(&message, roam, 2);
        to_one_room(&message, party, 100);
    }
    rooms.is_some()
}

fn to_one_room(message: &ToServer, room: &mut dyn Authority, ticks: u32) {
    room.join();
    match *message {
        ToServer::Choose(games, bots) => _ = room.choose(Seat::FIRST, games, bots),
        ToServer::Commands(ref batch) => room.receive(Seat::FIRST, batch),
        _ => {}
    }
    room.ask_to_start(Seat::FIRST);
    (0..ticks).for_each(|_| room.tick());
}

fn to_a_player(messages: &[&[u8]]) -> bool {
    let mut player = Player::at_home(Profile::default(), "world");
    player.send([Input::Home(HomeInput::Online)]);
    player.arcade.hear(Heard::Opened);
    let mut has_played = false;
    for message in messages {
        player.arcade.hear(Heard::Message(message.to_vec()));
        let steering = Steering { walk: [1.0, 0.5], trigger: Trigger::Auto, ..Steering::default() };
        let inputs = [Input::Control(Control::Steer(steering)), Input::Choices(ChoicesInput::Game(1))];
        has_played |= player.send(inputs).screen == Screen::Playing;
    }
    player.press([Action::Pause, Action::Finish]);
    has_played
}
