//! Clients of other versions of the protocol and of the rules. These hold however many versions of the rules there are.

use net::protocol::VERSION;
use net::roam::Client;
use net::{Heard, Session, Wire};

use super::*;

async fn ask_knowing(server: Server, newest_roam_rules: u8, request: JoinRequest) -> Result<Player, Farewell> {
    server.dial().await.greet(Hello { newest_roam_rules, ..hello(request) }.encode()).await
}

#[tokio::test]
async fn a_client_of_protocol_1_is_told_to_update_whatever_it_asks_for_and_takes_no_seat() {
    let server = Server::new().await;
    let mut owner = server.join(JoinRequest::Public).await;
    let token = owner.welcome.token;
    for request in
        [JoinRequest::Public, JoinRequest::NewPrivate, JoinRequest::Room(token.room), JoinRequest::Rejoin(token)]
    {
        let hello = [vec![0, 1], net::protocol::encode(&request)].concat();
        assert_eq!(server.dial().await.greet(hello).await.err(), Some(Farewell::OtherVersion));
    }
    owner.plays_on().await;
    assert_eq!(owner.humans(), 1);
}

#[tokio::test]
async fn a_room_opens_under_the_newest_rules_that_both_ends_know() {
    let server = Server::new().await;
    for (known, expected) in [(0, Err(Farewell::OtherVersion)), (1, Ok(1)), (u8::MAX, Ok(roam::MODE.newest_rules))] {
        assert_eq!(
            ask_knowing(server, known, JoinRequest::NewPrivate).await.map(|player| player.welcome.rules),
            expected
        );
    }
}

#[tokio::test]
async fn neither_a_code_nor_a_token_seats_a_client_that_lacks_the_rules() {
    let server = Server::new().await;
    let mut owner = server.join(JoinRequest::NewPrivate).await;
    for request in [JoinRequest::Room(owner.room()), JoinRequest::Rejoin(owner.welcome.token)] {
        assert_eq!(ask_knowing(server, owner.welcome.rules - 1, request).await.err(), Some(Farewell::OtherVersion));
    }
    owner.plays_on().await;
    server.until_metrics_show("arcade_players 1").await;
}

#[tokio::test]
async fn a_session_is_seated_at_its_first_hello_under_the_newest_rules() {
    let mut socket = Server::new().await.dial().await;
    let mut session = Session::dial(String::new(), hello(JoinRequest::Public));
    session.hear(Heard::Opened);
    let Some(Wire::Send(hello)) = session.take_wire().pop() else { panic!("a session says hello") };
    socket.send(Message::binary(hello)).await;
    session.hear(Heard::Message(socket.receive().await.unwrap()));
    let mut client = Client::enter(&mut session).unwrap();
    assert_eq!(client.id().rules, roam::MODE.newest_rules);
    session.hear(Heard::Message(socket.receive().await.unwrap()));
    assert!(client.follow(&mut session).is_some());
}

#[tokio::test]
async fn an_unreadable_hello_of_another_version_is_told_so_whatever_follows_its_number() {
    let server = Server::new().await;
    let newer = VERSION as u8 + 1;
    for hello in [&[0, 0, 0][..], &[0, 2, 0], &[0, 2, 0xFF, 0xFF, 9], &[0, newer, 0, 1], &[0, newer, 0xFF, 0xFF, 9]] {
        let mut socket = server.dial().await;
        socket.send(Message::binary(hello.to_vec())).await;
        assert_eq!(socket.farewell().await, Farewell::OtherVersion, "{hello:?}");
    }
}
