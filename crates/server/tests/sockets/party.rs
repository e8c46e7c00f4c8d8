//! Party rooms.

use games::world::party::{MODE, Order};
use net::protocol::party;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::*;

pub async fn join(server: Server, request: JoinRequest) -> (Socket, party::Welcome) {
    let mut socket = server.dial().await;
    socket.send(Message::binary(Hello::new(request, &MODE, Attire::default()).encode())).await;
    let welcome = party::Welcome::decode(&socket.receive().await.unwrap()).unwrap();
    (socket, welcome)
}

pub async fn update_where(socket: &mut Socket, is_wanted: impl Fn(&party::Update) -> bool) -> party::Update {
    loop {
        match Acked::decode(&socket.receive().await.unwrap()) {
            Some(Acked { update, .. }) if is_wanted(&update) => return update,
            _ => {}
        }
    }
}

#[tokio::test]
async fn nonsense_closes_its_sender_with_a_reason_and_a_bot_plays_on_in_the_seat() {
    let server = Server::new().await;
    let (mut maker, welcome) = join(server, JoinRequest::NewPrivate).await;
    let (mut vandal, party::Welcome { seat, .. }) = join(server, JoinRequest::Room(welcome.token.room)).await;
    maker.say(&ToServer::Start).await;
    let start = update_where(&mut maker, |update| update.lobby.is_none()).await;

    vandal.send(Message::binary([ToServer::Start.encode(), vec![0]].concat())).await;
    assert_eq!(vandal.farewell().await, Farewell::Malformed);
    let handed_over = update_where(&mut maker, |update| !update.inputs.is_empty()).await;
    assert!(
        matches!(handed_over.inputs[..], [(_, input)] if input.seat == seat && matches!(input.order, Order::Seat(Driver::Bot, _)))
    );
    update_where(&mut maker, |update| update.ticks > handed_over.ticks).await;

    let (mut again, back) = join(server, JoinRequest::Rejoin(welcome.token)).await;
    assert_eq!((back, update_where(&mut again, |_| true).await.opening), (welcome, start.opening));
}

#[tokio::test]
async fn a_seat_that_timed_out_is_booked_again_for_its_token_until_a_newcomer_needs_it() {
    let server = Server::with(Limits { reload_timeout: BRIEF, ..Limits::default() }).await;
    let (_stayer, party::Welcome { token: Token { room, .. }, .. }) = join(server, JoinRequest::NewPrivate).await;
    let time_out = async |mut socket: Socket, left: &str| {
        socket.send(Message::Close(Some(CloseFrame { code: CloseCode::Away, reason: "".into() }))).await;
        server.until_metrics_show(left).await;
    };
    let (socket, welcome) = join(server, JoinRequest::Room(room)).await;
    time_out(socket, "arcade_players 1").await;
    let _others = [join(server, JoinRequest::Room(room)).await, join(server, JoinRequest::Room(room)).await];

    let (socket, back) = join(server, JoinRequest::Rejoin(welcome.token)).await;
    assert_eq!(back, welcome);
    assert_eq!(server.ask(JoinRequest::Room(room)).await.err(), Some(Farewell::RoomFull));

    time_out(socket, "arcade_players 3").await;
    let (_newcomer, party::Welcome { seat, .. }) = join(server, JoinRequest::Room(room)).await;
    assert_eq!(seat, welcome.seat);
    assert_eq!(server.ask(JoinRequest::Rejoin(welcome.token)).await.err(), Some(Farewell::NoSuchSeat));
}

#[tokio::test]
async fn a_client_that_lacks_partys_rules_gets_no_seat_in_one_by_any_request() {
    let server = Server::new().await;
    let (_maker, party::Welcome { token, .. }) = join(server, JoinRequest::NewPrivate).await;
    for request in [JoinRequest::Public, JoinRequest::Room(token.room), JoinRequest::Rejoin(token)] {
        let hello = Hello { newest_party_rules: 0, wants_party: true, ..hello(request) };
        assert_eq!(server.dial().await.greet(hello.encode()).await.err(), Some(Farewell::OtherVersion));
    }
}

#[tokio::test]
async fn a_stranger_who_asks_for_roam_gets_it_beside_a_party_and_cannot_start_a_match_there() {
    let server = Server::new().await;
    let (_partygoer, welcome) = join(server, JoinRequest::Public).await;
    let mut roamer = server.join(JoinRequest::Public).await;
    assert_ne!(roamer.room(), welcome.token.room);
    roamer.socket.say(&ToServer::Start).await;
    roamer.plays_on().await;
}
