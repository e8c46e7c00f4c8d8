//! How a session and a server agree on a protocol version and on the rules.
#![allow(clippy::unwrap_used, reason = "all of this is test code")]

use std::time::Duration;

use games::Game;
use games::world::roam::World;
use net::protocol::{
    self, Attire, Attires, Farewell, Hello, JoinRequest, RoomCode, ToClient, ToServer, Token, Welcome, v2,
};
use net::{Ending, Heard, Room, Session, SessionEvent, Wire};

const URL: &str = "ws://test";
const REFUSED: Heard = Heard::Closed(Farewell::OtherVersion as u16);
const NEWEST_RULES: u8 = World::RULES.len() as u8;

fn welcome() -> Welcome {
    let mut room = Room::under(1, 3).unwrap();
    let (seat, token) = (room.join().unwrap(), Token { room: RoomCode::from_random(1), secret: [7; 16] });
    Welcome { seat, seed: 3, token, is_private: false, snapshot: room.world().snapshot() }
}

fn first_welcome() -> Heard {
    Heard::Message(protocol::encode(&ToClient::Welcome(Box::new(welcome()))))
}

fn dial() -> Session {
    Session::dial(URL.into(), JoinRequest::Public)
}

/// Opens the socket that the session has asked for, and returns its hello.
fn open(session: &mut Session) -> Hello {
    assert_eq!(session.take_wire().pop(), Some(Wire::Open(URL.into())));
    session.hear(Heard::Opened);
    let [Wire::Send(hello)] = &session.take_wire()[..] else { panic!("a session says hello") };
    Hello::decode(hello).unwrap()
}

fn seated_under(event: Option<SessionEvent>) -> Option<u8> {
    if let SessionEvent::Seated(client) = event? { Some(client.rules()) } else { None }
}

#[test]
fn the_bytes_of_version_2_never_change() {
    let attire = Attire::new("ab", "c");
    let request = JoinRequest::Room(RoomCode::from_random(9));
    let hello = v2::Hello { request, newest_rules: 5, attire, newest_party_rules: 3, wants_party: true };
    assert_eq!(hello.encode(), [0, 2, 2, 9, 5, 2, b'a', b'b', 1, b'c', 3, 1]);
    let dressed = v2::Dressed([Attire::default(), attire, Attire::default(), Attire::default()]);
    assert_eq!(dressed.encode(), [4, 0, 0, 2, b'a', b'b', 1, b'c', 0, 0, 0, 0]);
    let bytes = v2::Welcome { rules: 5, welcome: welcome() }.encode();
    assert_eq!(bytes, [vec![3, 5], protocol::encode(&welcome())].concat());
}

#[test]
fn a_server_that_knows_only_the_first_types_reads_a_version_2_hello() {
    let bytes = Hello::new(JoinRequest::NewPrivate).encode();
    assert_eq!(ToServer::decode(&bytes), Ok(ToServer::Hello { version: 2, wish: JoinRequest::NewPrivate }));
    for damaged in [&bytes[..bytes.len() - 1], &[&bytes[..], &[0]].concat()] {
        assert_eq!(ToServer::decode(damaged), Err(Farewell::OtherVersion));
    }
}

#[test]
fn a_session_offers_the_newest_and_plays_under_the_rules_that_it_is_told() {
    for rules in 1..=NEWEST_RULES {
        let mut session = dial();
        let hello = open(&mut session);
        assert_eq!((hello.version(), hello.newest_rules()), (protocol::NEWEST_VERSION, NEWEST_RULES));
        let answer = v2::Welcome { rules, welcome: welcome() }.encode();
        assert_eq!(seated_under(session.hear(Heard::Message(answer))), Some(rules));
    }
}

#[test]
fn a_version_1_welcome_means_rules_1() {
    let mut session = dial();
    open(&mut session);
    assert_eq!(seated_under(session.hear(first_welcome())), Some(1));
}

#[test]
fn a_welcome_under_unknown_rules_ends_the_session() {
    for rules in [0, NEWEST_RULES + 1] {
        let mut session = dial();
        open(&mut session);
        assert!(session.hear(Heard::Message(v2::Welcome { rules, welcome: welcome() }.encode())).is_none());
        assert_eq!(session.ending(), Some(Ending::Told(Farewell::OtherVersion)));
    }
}

#[test]
fn a_refused_session_dials_again_in_version_1_and_rejoins_in_it() {
    let mut session = dial();
    open(&mut session);
    session.hear(REFUSED);
    assert_eq!(session.ending(), None);
    assert_eq!(open(&mut session).encode(), [0, 1, 0]);
    assert_eq!(seated_under(session.hear(first_welcome())), Some(1));

    session.hear(Heard::Closed(1006));
    session.pass(Duration::from_millis(1));
    let hello = open(&mut session);
    assert_eq!((hello.version(), hello.request()), (1, JoinRequest::Rejoin(welcome().token)));
}

#[test]
fn a_refusal_ends_a_session_that_has_tried_every_version_or_has_been_seated() {
    let (mut refused, mut seated) = (dial(), dial());
    open(&mut refused);
    refused.hear(REFUSED);
    open(&mut refused);
    open(&mut seated);
    seated.hear(first_welcome());
    for mut session in [refused, seated] {
        session.hear(REFUSED);
        assert_eq!(session.ending(), Some(Ending::Told(Farewell::OtherVersion)));
    }
}

fn pirate() -> Attire {
    Attire::new("outfit-pirate", "stamp-cookie")
}

#[test]
fn a_session_names_its_attire_at_every_hello_and_forgets_the_others_at_a_welcome() {
    let welcome = || Heard::Message(v2::Welcome { rules: 1, welcome: welcome() }.encode());
    let mut session = dial().wearing(pirate());
    assert_eq!(open(&mut session).attire(), pirate());
    session.hear(welcome());
    assert!(session.hear(Heard::Message(v2::Dressed([pirate(); 4]).encode())).is_none());
    assert_eq!((session.attires(), session.is_up()), (&[pirate(); 4], true));

    session.hear(Heard::Closed(1006));
    session.pass(Duration::from_millis(1));
    assert_eq!(open(&mut session).attire(), pirate());
    session.hear(welcome());
    assert_eq!(session.attires(), &Attires::default());
}

#[test]
fn a_dressed_session_says_only_the_released_hello_to_a_released_server_and_is_seated() {
    let mut session = dial().wearing(pirate());
    open(&mut session);
    session.hear(REFUSED);
    session.take_wire();
    session.hear(Heard::Opened);
    assert_eq!(session.take_wire(), [Wire::Send(vec![0, 1, 0])]);
    assert_eq!(seated_under(session.hear(first_welcome())), Some(1));
}

#[test]
fn what_is_not_an_id_is_read_as_none() {
    let read = |id: &[u8]| {
        let bytes = [&[0, 2, 0, 1, id.len() as u8], id, &[0, 0, 0]].concat();
        Hello::decode(&bytes).unwrap().attire().outfit.as_bytes().to_vec()
    };
    for id in [&b"outfit-of-2040"[..], &[b'a'; 24]] {
        assert_eq!(read(id), id);
    }
    for junk in [&[b'a'; 25][..], b"<img src=x>", b"Pirate", b"a\0b", &[0xFF, 0xFE]] {
        assert_eq!(read(junk), b"");
    }
}

#[test]
fn a_reloaded_page_dials_again_when_its_room_is_out_of_reach_and_a_newcomer_does_not() {
    let token = net::protocol::Token { room: net::protocol::RoomCode::from_random(1), secret: [1; 16] };
    let endings = [JoinRequest::Rejoin(token), JoinRequest::Room(token.room)].map(|request| {
        let mut session = Session::dial("ws://test".into(), request);
        session.hear(Heard::Closed(1013));
        session.pass(std::time::Duration::from_secs(1));
        (session.ending(), session.take_wire().iter().filter(|wire| matches!(wire, Wire::Open(_))).count())
    });
    assert_eq!(endings, [(None, 2), (Some(net::Ending::Unreachable), 1)]);
}
