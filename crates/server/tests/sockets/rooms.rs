use games::world::roam::{Gesture, Motif};
use net::protocol::Pace;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;

use super::*;

async fn crowd(server: Server, count: usize) -> Vec<Player> {
    let mut players = Vec::new();
    for _ in 0..count {
        players.push(server.join(JoinRequest::Public).await);
    }
    players
}

#[tokio::test]
async fn four_share_a_room_and_the_fifth_opens_another() {
    let server = Server::new().await;
    let mut players = crowd(server, 5).await;
    let first = players[0].room();
    assert_eq!(Vec::from_iter(players.iter().map(|player| player.room() == first)), [true, true, true, true, false]);
    assert_eq!(Vec::from_iter(players.iter().map(|player| player.welcome.seat.index())), [0, 1, 2, 3, 0]);
    players[0].watch_until(|player| player.humans() == 4).await;
    assert_eq!(server.ask(JoinRequest::Room(first)).await.err(), Some(Farewell::RoomFull));
}

#[tokio::test]
async fn a_newcomer_goes_to_the_fullest_room_that_has_a_seat() {
    let server = Server::new().await;
    let mut players = crowd(server, 12).await;
    let rooms = [0, 4, 8].map(|index| players[index].room());
    // That leaves 1, 3 and 2.
    for index in [0, 1, 2, 4, 8, 9] {
        players[index].socket.say(&ToServer::Leave).await;
    }
    server.until_metrics_show("arcade_players 6").await;
    let newcomers = crowd(server, 4).await;
    assert_eq!(Vec::from_iter(newcomers.iter().map(Player::room)), [rooms[1], rooms[2], rooms[2], rooms[0]]);
}

#[tokio::test]
async fn a_private_room_is_found_only_by_its_code_which_outlasts_its_maker() {
    let server = Server::new().await;
    let mut maker = server.join(JoinRequest::NewPrivate).await;
    let code = maker.room();
    assert_ne!(server.join(JoinRequest::Public).await.room(), code);
    maker.socket.say(&ToServer::Leave).await;
    server.until_metrics_show("arcade_rooms 1").await;
    let friend = server.join(JoinRequest::Room(code)).await;
    assert!(friend.room() == code && friend.welcome.is_private);
    assert_ne!(server.join(JoinRequest::Public).await.room(), code);
}

#[tokio::test]
async fn a_bot_yields_its_seat_in_plain_view_and_returns() {
    let server = Server::new().await;
    let mut first = server.join(JoinRequest::Public).await;
    assert_eq!(first.humans(), 1);
    let mut second = server.join(JoinRequest::Public).await;
    first.watch_until(|player| player.humans() == 2).await;
    let yielded = |event: &Event| matches!(event.what, Happening::Left { driver: Driver::Bot, .. });
    assert!(first.events.iter().any(|event| event.seat == second.welcome.seat && yielded(event)));

    second.socket.say(&ToServer::Leave).await;
    first.watch_until(|player| player.humans() == 1).await;
    let at = first.world.bodies[1].at;
    first.watch_until(|player| player.world.bodies[1].at != at).await;
}

#[tokio::test]
async fn stamps_are_seen_by_everyone_and_by_late_joiners() {
    let server = Server::new().await;
    let mut players = crowd(server, 2).await;
    players[0].command(Command { gesture: Some(Gesture::Stamp(Motif::Gem)), ..Command::default() }, 1).await;
    let has_gem = |player: &Player| player.world.stamps.iter().any(|(_, stamp)| stamp.motif == Motif::Gem);
    players[1].watch_until(has_gem).await;
    assert!(has_gem(&server.join(JoinRequest::Public).await));
}

#[tokio::test]
async fn a_dropped_player_is_shielded_and_gets_the_same_figure_back() {
    let server = Server::new().await;
    let [mut watcher, dropped] = <[Player; 2]>::try_from(crowd(server, 2).await).ok().unwrap();
    let (Welcome { token, seat, .. }, was) = (dropped.welcome.clone(), dropped.world.statuses[1]);
    drop(dropped);
    watcher.watch_until(|player| player.world.statuses[1].shielded_until > was.shielded_until).await;
    assert_eq!(server.join(JoinRequest::Public).await.welcome.seat.index(), 2, "the seat is held");

    let mut back = server.join(JoinRequest::Rejoin(token)).await;
    assert_eq!((back.welcome.seat, back.world.statuses[1].name), (seat, was.name));
    back.plays_on().await;
}

#[tokio::test]
async fn rejoining_takes_over_from_a_connection_that_only_seems_alive() {
    let server = Server::new().await;
    let mut old = server.join(JoinRequest::Public).await;
    let mut new = server.join(JoinRequest::Rejoin(old.welcome.token)).await;
    assert_eq!(old.socket.farewell().await, Farewell::Replaced);
    new.plays_on().await;
    assert_eq!(new.humans(), 1);
}

#[tokio::test]
async fn a_player_who_stays_away_loses_the_seat_and_an_empty_room_closes() {
    let server = Server::with(Limits { seat_timeout: BRIEF, ..Limits::default() }).await;
    let mut player = server.join(JoinRequest::Public).await;
    assert_eq!(player.socket.farewell().await, Farewell::Away);
    server.until_metrics_show("arcade_rooms 0").await;
    assert_eq!(server.ask(JoinRequest::Rejoin(player.welcome.token)).await.err(), Some(Farewell::NoSuchSeat));
}

#[tokio::test]
async fn a_closed_page_frees_its_seat_soon_and_a_dropped_one_keeps_it() {
    let server = Server::with(Limits { reload_timeout: BRIEF, ..Limits::default() }).await;
    let [dropped, mut closed] = <[Player; 2]>::try_from(crowd(server, 2).await).ok().unwrap();
    let tokens = [dropped.welcome.token, closed.welcome.token];
    drop(dropped);
    closed.socket.send(Message::Close(Some(CloseFrame { code: CloseCode::Away, reason: "".into() }))).await;
    server.until_metrics_show("arcade_players 1").await;
    assert_eq!(server.ask(JoinRequest::Rejoin(tokens[1])).await.err(), Some(Farewell::NoSuchSeat));
    server.join(JoinRequest::Rejoin(tokens[0])).await.plays_on().await;
}

#[tokio::test]
async fn a_ping_is_answered_with_its_number() {
    let mut socket = Server::new().await.join(JoinRequest::Public).await.socket;
    socket.say(&ToServer::Ping(42)).await;
    let answer = async {
        loop {
            if let Some(pong) = Pong::decode(&socket.receive().await.unwrap()) {
                return pong;
            }
        }
    };
    assert_eq!(tokio::time::timeout(PATIENCE, answer).await, Ok(Pong(42)));
}

#[tokio::test]
async fn a_server_sends_fewer_updates_for_as_long_as_it_is_crowded() {
    let server = Server::with(Limits { crowded_at: 2, ..Limits::default() }).await;
    let Player { mut socket, mut world, .. } = server.join(JoinRequest::NewPrivate).await;
    let mut gap_after = async |pace: Pace| {
        let mut has_heard = false;
        loop {
            let (bytes, before) = (socket.receive().await.unwrap(), world.tick);
            has_heard |= Pace::decode(&bytes) == Some(pace);
            if Acked::<Update>::decode(&bytes).map(|acked| acked.update.apply(&mut world)).is_some() && has_heard {
                return world.tick - before;
            }
        }
    };
    let mut other = server.join(JoinRequest::NewPrivate).await;
    assert_eq!(gap_after(Pace { is_crowded: true }).await, 3);
    other.socket.say(&ToServer::Leave).await;
    assert_eq!(gap_after(Pace { is_crowded: false }).await, 2);
}
