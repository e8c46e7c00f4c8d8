//! Party rooms.

use games::world::party::{GameSet, MODE, Order, Strength};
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
    for request in
        [JoinRequest::Public, JoinRequest::NewPrivate, JoinRequest::Room(token.room), JoinRequest::Rejoin(token)]
    {
        let hello = Hello { newest_party_rules: 1, wants_party: true, ..hello(request) };
        assert_eq!(server.dial().await.greet(hello.encode()).await.err(), Some(Farewell::OtherVersion));
    }
    let for_roam = Hello { newest_party_rules: 1, ..hello(JoinRequest::Public) };
    server.dial().await.greet(for_roam.encode()).await.unwrap().plays_on().await;
}

async fn next_choices(socket: &mut Socket) -> party::Choices {
    loop {
        if let Some(choices) = party::Choices::decode(&socket.receive().await.unwrap()) {
            return choices;
        }
    }
}

#[tokio::test]
async fn a_private_room_tells_everybody_its_hosts_choices_and_then_who_is_host_after_them() {
    let server = Server::new().await;
    let (mut host, welcome) = join(server, JoinRequest::NewPrivate).await;
    let (mut guest, party::Welcome { seat, .. }) = join(server, JoinRequest::Room(welcome.token.room)).await;
    assert_eq!(next_choices(&mut guest).await.games, GameSet::default());
    guest.say(&ToServer::Choose(GameSet(1), Strength::Easy)).await;
    host.say(&ToServer::Choose(GameSet(6), Strength::Hard)).await;
    let chosen = party::Choices { games: GameSet(6), bots: Strength::Hard, chooser: welcome.seat };
    assert_eq!(next_choices(&mut guest).await, chosen);
    host.say(&ToServer::Leave).await;
    assert_eq!(next_choices(&mut guest).await, party::Choices { chooser: seat, ..chosen });
}

#[tokio::test]
async fn a_choice_closes_its_sender_if_it_is_malformed_in_a_room_that_has_none_or_one_of_a_flood() {
    let (server, choice) = (Server::new().await, ToServer::Choose(GameSet(1), Strength::Hard).encode());
    for (mut socket, message, count, why) in [
        (join(server, JoinRequest::NewPrivate).await.0, vec![5, 1, 3], 1, Farewell::Malformed),
        (join(server, JoinRequest::Public).await.0, choice.clone(), 1, Farewell::Malformed),
        (server.join(JoinRequest::NewPrivate).await.socket, choice.clone(), 1, Farewell::Malformed),
        (join(server, JoinRequest::NewPrivate).await.0, choice, 300, Farewell::TooFrequent),
    ] {
        for _ in 0..count {
            socket.send(Message::binary(message.clone())).await;
        }
        assert_eq!(socket.farewell().await, why);
    }
    server.until_metrics_show("arcade_players 0").await;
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
