//! The input is messages with a mark between them. Each goes both to a room and to a player's arcade.

use arcade::cabinets::world::Steering;
use arcade::profile::Profile;
use arcade::{Action, Control, HomeInput, Input, Screen};
use games::world::{Controls, Seat};
use net::protocol::{
    Admission, Attire, CompactUpdate, Delta, Hello, JoinRequest, RoomCode, ToClient, ToServer, Token, Update, Welcome,
    encode, party, v2,
};
use net::{Batch, Command, Heard, Room};

use crate::Player;

pub const MARK: &[u8] = b"<|>";

pub fn samples() -> Vec<Vec<u8>> {
    let mut room = Room::under(1, 3).expect("rules 1 are released");
    room.join();
    for _ in 0..300 {
        room.tick();
    }
    let mut sent = room.world().snapshot();
    let token = Token { room: RoomCode::from_random(1), secret: [1; 16] };
    let welcome = Welcome { seat: Seat::FIRST, seed: 3, token, is_private: false, snapshot: sent.clone() };
    let (mut down, mut up) = (vec![encode(&ToClient::Pong(1))], Vec::new());
    for ack in 1..6 {
        room.tick();
        room.tick();
        let snapshot = room.world().snapshot();
        let events = room.take_events();
        down.push(match ack % 2 {
            0 => CompactUpdate::message(ack, &encode(&CompactUpdate::between(sent, &snapshot, events))),
            _ => encode(&ToClient::Update { ack, update: Update { delta: Delta::between(&sent, &snapshot), events } }),
        });
        let commands = vec![Command { controls: Controls::default(), gesture: None }; 2];
        up.push(encode(&ToServer::Commands(Batch { first: 2 * ack - 1, seen: ack, commands })));
        sent = snapshot;
    }
    // Both directions, in every version.
    let attire = Attire::new("outfit-pirate", "stamp-cookie");
    down.extend([v2::Dressed([attire; 4]).encode(), v2::Pace { is_crowded: true }.encode()]);
    let newest = Hello::new(JoinRequest::Rejoin(token)).with_attire(attire);
    let hellos = std::iter::successors(Some(newest), |hello| hello.older());
    let after = |first: Vec<u8>, rest: &[Vec<u8>]| [first, rest.join(MARK)].join(MARK);
    let admission = Admission::new(1, welcome);
    let roam = hellos.flat_map(|hello| [after(admission.clone().encode(hello), &down), after(hello.encode(), &up)]);
    roam.chain([party_sample(token)]).collect()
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
    let updates = updates.iter().map(|update| party::Update::message(0, &encode(update)));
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
        assert_eq!(ToServer::decode(message), Ok(ToServer::Hello { version: hello.version(), wish: hello.request() }));
        assert_eq!(Hello::decode(&hello.encode()), Ok(hello));
    }
    if let Some(admission) = Admission::decode(message) {
        let again = admission.clone().encode(Hello::new(JoinRequest::Public));
        assert_eq!(Admission::decode(&again), Some(admission));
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
        let steering =
            Steering { walk: [1.0, 0.5], trigger: arcade::cabinets::world::Trigger::Auto, ..Steering::default() };
        has_played |= player.send([Input::Control(Control::Steer(steering))]).screen == Screen::Playing;
    }
    player.press([Action::Pause, Action::Finish]);
    has_played
}
