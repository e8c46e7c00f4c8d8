use std::num::NonZeroU32;

use super::*;

/// Someone in the same room, who must not notice anything but a seat changing hands.
async fn offend(offence: impl AsyncFnOnce(&mut Player)) -> Farewell {
    let server = Server::new().await;
    let mut bystander = server.join(JoinRequest::Public).await;
    let mut offender = server.join(JoinRequest::Public).await;
    bystander.watch_until(|player| player.humans() == 2).await;
    offence(&mut offender).await;
    let farewell = offender.socket.farewell().await;
    bystander.watch_until(|player| player.humans() == 1).await;
    bystander.plays_on().await;
    server.until_metrics_show(&format!("arcade_farewells_total{{reason=\"{farewell:?}\"}} 1")).await;
    farewell
}

#[tokio::test]
async fn malformed_messages() {
    let second_hello = hello(JoinRequest::Public).encode();
    let trailing = [ToServer::Ping(1).encode(), vec![0]].concat();
    let binary = [vec![], vec![9, 9, 9], vec![1, 1, 1, 0], second_hello, trailing].map(Message::binary);
    for message in binary.into_iter().chain([Message::text("hello")]) {
        assert_eq!(offend(async |player| player.socket.send(message).await).await, Farewell::Malformed);
    }
}

#[tokio::test]
async fn bytes_that_are_not_even_a_frame() {
    let offence = async |player: &mut Player| player.socket.0.get_mut().write_all(&[0xFF, 0, 0, 0]).await.unwrap();
    assert_eq!(offend(offence).await, Farewell::Malformed);
}

#[tokio::test]
async fn commands_before_a_hello() {
    let mut socket = Server::new().await.dial().await;
    socket.say(&ToServer::Ping(1)).await;
    assert_eq!(socket.farewell().await, Farewell::Malformed);
}

#[tokio::test]
async fn an_oversized_message() {
    for size in [257, 20_000] {
        let offence = async |player: &mut Player| player.socket.send(Message::binary(vec![1; size])).await;
        assert_eq!(offend(offence).await, Farewell::Oversized);
    }
}

#[tokio::test]
async fn too_many_messages_of_any_kind() {
    for message in [Message::binary(ToServer::Ping(0).encode()), Message::Ping(vec![].into())] {
        let flood = async |player: &mut Player| {
            for _ in 0..1000 {
                player.socket.0.feed(message.clone()).await.ok();
            }
            player.socket.0.flush().await.ok();
        };
        assert_eq!(offend(flood).await, Farewell::TooFrequent);
    }
}

#[tokio::test]
async fn commands_faster_than_time_gain_no_speed_and_are_cut_off() {
    let run = Command { controls: Controls { walk: Some(Angle(0)), ..Controls::default() }, gesture: None };
    let cheat = async |player: &mut Player| {
        let before = player.world.clone();
        player.command(run, 40).await;
        player.command(run, 40).await;
        player.watch_until(|player| player.ack == 80).await;
        let ticks = (player.world.tick - before.tick) as i32;
        assert!(player.world.bodies[1].at.distance(before.bodies[1].at) <= 38 * ticks.min(20));
        for _ in 0..20 {
            player.command(run, 40).await;
        }
    };
    assert_eq!(offend(cheat).await, Farewell::TooFast);
}

#[tokio::test]
async fn a_client_that_never_reads() {
    let server = Server::with(Limits { read_timeout: BRIEF, ..Limits::default() }).await;
    let mut deaf = server.join(JoinRequest::Public).await;
    server.until_metrics_show("arcade_farewells_total{reason=\"NotReading\"} 1").await;
    assert_eq!(deaf.socket.farewell().await, Farewell::NotReading);
}

#[tokio::test]
async fn a_client_that_never_speaks_over_websocket_or_http() {
    let server = Server::with(Limits { hello_timeout: Seconds(Duration::from_secs(1)), ..Limits::default() }).await;
    let mut mute = TcpStream::connect(server.0).await.unwrap();
    assert_eq!(server.dial().await.farewell().await, Farewell::Silent);
    tokio::time::timeout(PATIENCE, mute.read_to_end(&mut Vec::new())).await.unwrap().unwrap();
}

#[tokio::test]
async fn guessed_codes_and_tokens_fail_and_then_are_not_even_tried() {
    let server = Server::with(Limits { joins_per_minute: NonZeroU32::new(3).unwrap(), ..Limits::default() }).await;
    let mut owner = server.join(JoinRequest::NewPrivate).await;
    let other = (0..2).map(RoomCode::from_random).find(|&code| code != owner.room()).unwrap();
    let guesses = [
        JoinRequest::Room(other),
        JoinRequest::Rejoin(Token { room: owner.room(), secret: [0; 16] }),
        JoinRequest::Room(owner.room()),
    ];
    for (guess, answer) in guesses.into_iter().zip([Farewell::NoSuchRoom, Farewell::NoSuchSeat, Farewell::TooManyTries])
    {
        assert_eq!(server.ask(guess).await.err(), Some(answer));
    }
    owner.plays_on().await;
    assert_eq!(owner.humans(), 1);
}

#[tokio::test]
async fn too_many_connections_from_one_address_or_in_all() {
    let limits = Limits { max_connections: 3, max_connections_per_address: 2, behind_proxy: true, ..Limits::default() };
    let server = Server::with(limits).await;
    let from = async |address: &str| server.dial_via_proxy(address).await.ask(JoinRequest::Public).await;
    let mut inside = [from("192.0.2.1").await.unwrap(), from("192.0.2.1").await.unwrap()];
    assert_eq!(from("203.0.113.9, 192.0.2.1").await.err(), Some(Farewell::TooManyConnections));
    let _third = from("192.0.2.2").await.unwrap();
    assert_eq!(from("192.0.2.3").await.err(), Some(Farewell::TooManyConnections));

    inside[0].socket.say(&ToServer::Leave).await;
    server.until_metrics_show("arcade_connections 2").await;
    assert!(from("192.0.2.1").await.is_ok());
}

#[tokio::test]
async fn a_forwarded_address_is_believed_only_behind_a_proxy() {
    let server = Server::with(Limits { max_connections_per_address: 1, ..Limits::default() }).await;
    let _first = server.join(JoinRequest::Public).await;
    assert_eq!(server.dial_via_proxy("192.0.2.77").await.farewell().await, Farewell::TooManyConnections);
}

#[tokio::test]
async fn too_many_rooms() {
    let server = Server::with(Limits { max_rooms: 1, ..Limits::default() }).await;
    let first = server.join(JoinRequest::Public).await;
    assert_eq!(server.ask(JoinRequest::NewPrivate).await.err(), Some(Farewell::TooManyRooms));
    assert_eq!(server.join(JoinRequest::Public).await.room(), first.room());
}

#[tokio::test]
async fn the_defaults_let_a_large_household_play() {
    let server = Server::new().await;
    let mut household = futures_util::future::join_all((0..16).map(|_| server.join(JoinRequest::Public))).await;
    for player in &mut household {
        player.plays_on().await;
    }
    server.until_metrics_show("arcade_rooms 4").await;
}
