//! Clients of each protocol version. These hold however many versions of the rules there are.

use games::Game;
use games::world::roam::World;
use net::protocol::{NEWEST_VERSION, v2};
use net::{Heard, Session, SessionEvent, Wire};

use super::*;

const NEWEST_RULES: u8 = World::RULES.len() as u8;

/// Joins in protocol 2, and returns the room's rules too.
async fn ask_knowing(server: Server, newest_rules: u8, request: JoinRequest) -> Result<(u8, Player), Farewell> {
    let mut socket = server.dial().await;
    socket
        .send(Message::binary(
            v2::Hello { request, newest_rules, attire: Default::default(), newest_party_rules: 0, wants_party: false }
                .encode(),
        ))
        .await;
    let v2::Welcome { rules, welcome } = v2::Welcome::decode(&socket.receive().await?).unwrap();
    Ok((rules, Player { is_new: true, ..Player::new(socket, welcome) }))
}

#[tokio::test]
async fn clients_of_both_versions_play_in_one_room_under_rules_1() {
    let server = Server::new().await;
    let mut old = server.join(JoinRequest::Public).await;
    let (rules, mut new) = ask_knowing(server, NEWEST_RULES, JoinRequest::Public).await.unwrap();
    assert_eq!((rules, new.room()), (1, old.room()));
    for player in [&mut old, &mut new] {
        player.plays_on().await;
        player.watch_until(|player| player.humans() == 2).await;
    }
}

#[tokio::test]
async fn a_room_opens_under_the_newest_rules_that_both_ends_know() {
    let server = Server::new().await;
    for (known, expected) in [(0, Err(Farewell::OtherVersion)), (1, Ok(1)), (u8::MAX, Ok(NEWEST_RULES))] {
        assert_eq!(ask_knowing(server, known, JoinRequest::NewPrivate).await.map(|(rules, _)| rules), expected);
    }
}

#[tokio::test]
async fn a_version_1_client_is_seated_only_under_rules_1() {
    let server = Server::new().await;
    let (rules, new) = ask_knowing(server, NEWEST_RULES, JoinRequest::Public).await.unwrap();
    let old = server.join(JoinRequest::Public).await;
    assert_eq!(old.room() == new.room(), rules == 1);
    assert_eq!(ask_knowing(server, NEWEST_RULES, JoinRequest::Room(old.room())).await.unwrap().0, 1);
    let by_code = server.ask(JoinRequest::Room(new.room())).await;
    assert_eq!(by_code.err(), (rules > 1).then_some(Farewell::OtherVersion));
}

#[tokio::test]
async fn neither_a_code_nor_a_token_seats_a_client_that_lacks_the_rules() {
    let server = Server::new().await;
    let (rules, mut owner) = ask_knowing(server, NEWEST_RULES, JoinRequest::NewPrivate).await.unwrap();
    for request in [JoinRequest::Room(owner.room()), JoinRequest::Rejoin(owner.welcome.token)] {
        assert_eq!(ask_knowing(server, rules - 1, request).await.err(), Some(Farewell::OtherVersion));
    }
    owner.plays_on().await;
    server.until_metrics_show("arcade_players 1").await;
}

#[tokio::test]
async fn a_rejoin_is_answered_in_its_own_version() {
    let server = Server::new().await;
    let Welcome { seat, token, .. } = server.join(JoinRequest::Public).await.welcome;
    let (rules, back) = ask_knowing(server, NEWEST_RULES, JoinRequest::Rejoin(token)).await.unwrap();
    assert_eq!((rules, back.welcome.seat), (1, seat));
    assert_eq!(server.join(JoinRequest::Rejoin(token)).await.welcome.seat, seat);
}

#[tokio::test]
async fn a_session_is_seated_at_its_first_hello_under_the_newest_rules() {
    let mut socket = Server::new().await.dial().await;
    let mut session = Session::dial(String::new(), JoinRequest::Public);
    session.hear(Heard::Opened);
    let Some(Wire::Send(hello)) = session.take_wire().pop() else { panic!("a session says hello") };
    socket.send(Message::binary(hello)).await;
    let seated = session.hear(Heard::Message(socket.receive().await.unwrap()));
    assert!(matches!(seated, Some(SessionEvent::Seated(client)) if client.rules() == NEWEST_RULES));
    let update = session.hear(Heard::Message(socket.receive().await.unwrap()));
    assert!(matches!(update, Some(SessionEvent::Update { .. })));
}

#[tokio::test]
async fn an_unreadable_hello_of_another_version_is_told_so_whatever_follows_its_number() {
    let server = Server::new().await;
    let newer = NEWEST_VERSION as u8 + 1;
    for hello in [&[0, 0, 0][..], &[0, 2, 0], &[0, 2, 0xFF, 0xFF, 9], &[0, newer, 0, 1], &[0, newer, 0xFF, 0xFF, 9]] {
        let mut socket = server.dial().await;
        socket.send(Message::binary(hello.to_vec())).await;
        assert_eq!(socket.farewell().await, Farewell::OtherVersion, "{hello:?}");
    }
}

#[tokio::test]
async fn a_crowded_server_sends_fewer_updates_but_never_to_a_room_with_a_released_client() {
    let server = Server::with(Limits { crowded_at: 1, ..Limits::default() }).await;
    let (_, Player { mut socket, mut world, welcome, .. }) =
        ask_knowing(server, 1, JoinRequest::NewPrivate).await.unwrap();
    let mut gap_after = async |pace: v2::Pace| {
        let mut has_heard = false;
        loop {
            let (bytes, before) = (socket.receive().await.unwrap(), world.tick);
            has_heard |= v2::Pace::decode(&bytes) == Some(pace);
            if CompactUpdate::decode(&bytes).map(|(_, update)| update.apply(&mut world)).is_some() && has_heard {
                return world.tick - before;
            }
        }
    };
    assert_eq!(gap_after(v2::Pace { is_crowded: true }).await, 3);
    let mut old = server.join(JoinRequest::Room(welcome.token.room)).await;
    assert_eq!(gap_after(v2::Pace { is_crowded: false }).await, 2);
    old.plays_on().await;
}
