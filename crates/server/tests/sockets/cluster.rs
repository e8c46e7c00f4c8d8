//! Three real servers and a real Valkey.

use ::boards::Refusal;
use futures_util::future::join_all;
use net::protocol::party as messages;

use super::boards::{PATIENT, runs_by_score};
use super::party::{join as join_party, update_where};
use super::*;
use crate::harness::http::{Entrant, get, metric, request};
use crate::harness::process::ServerProcess;
use crate::harness::runs::{rush_board, today};
use crate::harness::valkey::ValkeyProcess;

struct Cluster {
    valkey: ValkeyProcess,
    processes: [ServerProcess; 3],
}

impl Cluster {
    async fn with(flags: &[&str]) -> (Self, [Server; 3]) {
        let valkey = ValkeyProcess::start();
        let processes =
            [(); 3].map(|()| ServerProcess::with(&[&["--cluster", &valkey.url(), "--threads", "1"], flags].concat()));
        let servers = processes.each_ref().map(|process| Server(process.address));
        until_valkey_is(servers, 1.0).await;
        (Self { valkey, processes }, servers)
    }
}

/// The close code of a server that cannot reach the room.
const TRY_AGAIN: u16 = 1013;

impl Server {
    /// As a client with a token does.
    async fn keep_asking(self, request: JoinRequest) -> Result<Player, Farewell> {
        loop {
            let mut socket = self.dial().await;
            socket.send(Message::binary(hello(request).encode())).await;
            match socket.next().await {
                Ok(bytes) => return Ok(Player::new(socket, Welcome::decode(&bytes).unwrap())),
                Err(TRY_AGAIN) => {}
                Err(code) => return Err(Farewell::from_code(code).unwrap()),
            }
        }
    }
}

impl Socket {
    async fn close_code(&mut self) -> u16 {
        loop {
            if let Err(code) = self.next().await {
                return code;
            }
        }
    }
}

async fn until_valkey_is(servers: [Server; 3], up: f64) {
    for server in servers {
        server.until_metrics_show(&format!("arcade_valkey_up {up}")).await;
    }
}

/// The seats are held however slow the machine is.
const LONG_SEATS: [&str; 4] = ["--seat-timeout", "600", "--read-timeout", "600"];

#[tokio::test]
async fn friends_on_three_servers_share_a_room_and_rejoin_through_any() {
    let (_cluster, [a, b, c]) = Cluster::with(&LONG_SEATS).await;
    let mut host = a.join(JoinRequest::NewPrivate).await;
    let mut guests = [b.join(JoinRequest::Room(host.room())).await, c.join(JoinRequest::Room(host.room())).await];
    for player in guests.iter_mut().chain([&mut host]) {
        player.watch_until(|player| player.humans() == 3).await;
        player.plays_on().await;
    }
    b.until_metrics_show("arcade_relayed 1").await;

    let mut moved = b.join(JoinRequest::Rejoin(host.welcome.token)).await;
    assert_eq!((moved.welcome.seat, host.socket.farewell().await), (host.welcome.seat, Farewell::Replaced));
    moved.plays_on().await;
    let [mut replaced, dropped] = guests;
    let token = dropped.welcome.token;
    drop(dropped);
    let mut back =
        [a.join(JoinRequest::Rejoin(token)).await, c.join(JoinRequest::Rejoin(replaced.welcome.token)).await];
    assert_eq!(replaced.socket.farewell().await, Farewell::Replaced);

    let _fourth = b.join(JoinRequest::Room(token.room)).await;
    assert_eq!(c.ask(JoinRequest::Room(token.room)).await.err(), Some(Farewell::RoomFull));
    assert_eq!(c.ask(JoinRequest::Rejoin(Token { secret: [0; 16], ..token })).await.err(), Some(Farewell::NoSuchSeat));
    let other = (0..2).map(RoomCode::from_random).find(|&code| code != token.room).unwrap();
    assert_eq!(c.ask(JoinRequest::Room(other)).await.err(), Some(Farewell::NoSuchRoom));

    back[1].socket.say(&ToServer::Leave).await;
    a.until_metrics_show("arcade_players 3").await;
    moved.socket.send(Message::binary(vec![9, 9])).await;
    assert_eq!(moved.socket.farewell().await, Farewell::Malformed);
    a.until_metrics_show("arcade_players 2").await;
}

#[tokio::test]
async fn lone_strangers_meet_even_if_they_come_at_once_and_a_room_nearby_is_preferred() {
    let (cluster, [a, b, c]) = Cluster::with(&LONG_SEATS).await;
    let began = std::time::Instant::now();
    let strangers = join_all([a, b, c].map(|server| server.join(JoinRequest::Public))).await;
    assert!(strangers.iter().all(|stranger| stranger.room() == strangers[0].room()));
    let _fourth = a.join(JoinRequest::Public).await;

    let mut fifth = b.join(JoinRequest::Public).await;
    let (_, party) = join_party(c, JoinRequest::Public).await;
    assert_eq!(b.join(JoinRequest::Public).await.room(), fifth.room());
    assert!(fifth.room() != strangers[0].room() && fifth.room() != party.token.room);

    // Valkey hears of joins and beats, and of nothing in between.
    let later = fifth.world.tick + 90;
    fifth.watch_until(|player| player.world.tick > later).await;
    let (beats, joins) = (3 * (began.elapsed().as_secs() / 2 + 4), 2 * 7);
    assert!(cluster.valkey.scripts_run() <= beats + joins + 9, "{}", cluster.valkey.scripts_run());
}

#[tokio::test]
async fn the_code_of_an_empty_room_opens_it_on_any_server_in_its_own_mode() {
    let (_cluster, [a, b, c]) = Cluster::with(&[]).await;
    let (mut socket, made) = join_party(a, JoinRequest::NewPrivate).await;
    socket.say(&ToServer::Leave).await;
    a.until_metrics_show("arcade_rooms 0").await;
    let without_party = Hello { newest_party_rules: 1, ..hello(JoinRequest::Room(made.token.room)) };
    assert_eq!(c.dial().await.greet(without_party.encode()).await.err(), Some(Farewell::OtherVersion));
    let both = join_all([b, a].map(|server| join_party(server, JoinRequest::Room(made.token.room)))).await;
    assert_ne!(both[0].1.seat, both[1].1.seat);
}

#[tokio::test]
async fn a_relayed_player_is_charged_to_their_own_address_and_no_client_passes_as_a_server() {
    let (_cluster, [a, b, c]) = Cluster::with(&["--behind-proxy", "--max-connections-per-address", "1"]).await;
    let ask = async |server: Server, from: &str, request| server.dial_via_proxy(from).await.ask(request).await;
    let host = ask(a, "192.0.2.1", JoinRequest::NewPrivate).await.unwrap();
    let room = JoinRequest::Room(host.room());
    let _guests = [ask(b, "192.0.2.2", room).await.unwrap(), ask(b, "192.0.2.3", room).await.unwrap()];
    assert_eq!(ask(c, "192.0.2.2", room).await.err(), Some(Farewell::TooManyConnections));

    let mut posing = format!("ws://{}/ws", a.0).into_client_request().unwrap();
    posing.headers_mut().insert("x-arcade-relay", "0".repeat(32).parse().unwrap());
    let refused = tokio_tungstenite::connect_async(posing).await.unwrap_err();
    assert!(matches!(refused, tokio_tungstenite::tungstenite::Error::Http(answer) if answer.status() == 403));
}

#[tokio::test]
async fn after_a_kill_its_players_hear_that_the_room_is_lost_and_meet_again_by_its_code() {
    let (mut cluster, [a, b, c]) = Cluster::with(&LONG_SEATS).await;
    let host = a.join(JoinRequest::NewPrivate).await;
    let mut guest = b.join(JoinRequest::Room(host.room())).await;
    let _lonely = a.join(JoinRequest::Public).await;
    let mut elsewhere = c.join(JoinRequest::NewPrivate).await;
    let through_it = a.join(JoinRequest::Room(elsewhere.room())).await;
    cluster.processes[0].process.kill();

    assert_eq!(guest.socket.close_code().await, TRY_AGAIN, "on which a client dials again with its token");
    let (mut stranger, mut passer) =
        (b.join(JoinRequest::Public).await, b.join(JoinRequest::Rejoin(through_it.welcome.token)).await);
    for player in [&mut stranger, &mut passer, &mut elsewhere] {
        player.plays_on().await;
    }
    for (server, player) in [(b, &guest), (c, &host)] {
        assert_eq!(
            server.keep_asking(JoinRequest::Rejoin(player.welcome.token)).await.err(),
            Some(Farewell::RoomFailed)
        );
    }
    for mut player in join_all([b, c].map(|server| server.join(JoinRequest::Room(host.room())))).await {
        player.watch_until(|player| player.humans() == 2).await;
    }
}

async fn start_a_match(a: Server, b: Server) -> (Socket, Socket, messages::Welcome) {
    let (mut host, welcome) = join_party(a, JoinRequest::NewPrivate).await;
    let (mut guest, _) = join_party(b, JoinRequest::Room(welcome.token.room)).await;
    host.say(&ToServer::Start).await;
    update_where(&mut guest, |update| update.lobby.is_none()).await;
    (host, guest, welcome)
}

#[tokio::test]
async fn on_sigterm_a_match_goes_on_while_new_rooms_go_elsewhere_until_a_second_signal() {
    let (mut cluster, [a, b, c]) = Cluster::with(&LONG_SEATS).await;
    let (_dropped, mut guest, welcome) = start_a_match(a, b).await;
    let (mut waiting, unstarted) = join_party(a, JoinRequest::NewPrivate).await;
    assert_eq!(get(a.0, "/readyz").await.status, 200);
    cluster.processes[0].process.signal("TERM");

    assert_eq!(waiting.close_code().await, Farewell::ShuttingDown.code());
    assert_eq!((get(a.0, "/readyz").await.status, get(a.0, "/healthz").await.status), (503, 200));
    let _reopened = join_party(c, JoinRequest::Room(unstarted.token.room)).await;
    let mut passing = a.join(JoinRequest::NewPrivate).await;
    passing.plays_on().await;
    assert_eq!((metric(a.0, "rooms").await, metric(a.0, "relayed").await), (1.0, 1.0));
    let (mut host, _) = join_party(c, JoinRequest::Rejoin(welcome.token)).await;
    let now = update_where(&mut host, |update| !update.is_partial).await.ticks;
    update_where(&mut guest, |update| update.ticks > now + 30).await;

    cluster.processes[0].process.signal("TERM");
    assert_eq!(
        (guest.close_code().await, passing.socket.close_code().await),
        (Farewell::ShuttingDown.code(), TRY_AGAIN)
    );
    assert!(cluster.processes[0].process.exit().await.success());
    b.join(JoinRequest::Rejoin(passing.welcome.token)).await.plays_on().await;
}

#[tokio::test]
async fn draining_has_a_limit_and_an_idle_server_stops_at_once() {
    let (mut cluster, [a, b, _]) = Cluster::with(&["--drain-timeout", "0.5"]).await;
    let (mut host, _guest, _) = start_a_match(a, b).await;
    for index in [2, 0] {
        cluster.processes[index].process.signal("TERM");
        assert!(cluster.processes[index].process.exit().await.success());
    }
    assert_eq!(host.close_code().await, Farewell::ShuttingDown.code());
}

#[tokio::test]
#[ignore = "slow: run by `cargo xtask test --full`"]
async fn after_sigterm_a_whole_match_is_played_out_and_the_server_then_stops_by_itself() {
    let (mut cluster, [a, b, _]) = Cluster::with(&LONG_SEATS).await;
    let (mut host, mut guest, _) = start_a_match(a, b).await;
    cluster.processes[0].process.signal("TERM");
    let (last, _) = tokio::join!(update_where(&mut guest, |update| update.lobby.is_some()), host.close_code());
    assert!(last.ticks > 3 * 60 * 30, "{}", last.ticks);
    assert_eq!(guest.close_code().await, Farewell::ShuttingDown.code());
    assert!(cluster.processes[0].process.exit().await.success());
}

#[tokio::test]
async fn without_valkey_play_goes_on_and_when_it_returns_empty_every_code_works_again() {
    let (mut cluster, servers @ [a, b, c]) = Cluster::with(&LONG_SEATS).await;
    let mut host = a.join(JoinRequest::NewPrivate).await;
    let mut guest = b.join(JoinRequest::Room(host.room())).await;
    let mut gone = b.join(JoinRequest::NewPrivate).await;
    gone.socket.say(&ToServer::Leave).await;
    cluster.valkey.process.kill();
    until_valkey_is(servers, 0.0).await;

    let (mut meanwhile, mut stranger) = (c.join(JoinRequest::NewPrivate).await, c.join(JoinRequest::Public).await);
    let mut nearby = a.join(JoinRequest::Room(host.room())).await;
    for player in [&mut host, &mut guest, &mut meanwhile, &mut stranger, &mut nearby] {
        player.plays_on().await;
    }
    assert_eq!(get(a.0, "/readyz").await.status, 200);
    assert_eq!(get(a.0, &rush_board(today()).path()).await.json::<()>(), Err(Refusal::Unavailable));

    // This one is sent while Valkey is away, and waits for it.
    let early = tokio::spawn(b.keep_asking(JoinRequest::Room(meanwhile.room())));
    cluster.valkey.start_again();
    assert_eq!(early.await.unwrap().unwrap().room(), meanwhile.room());
    c.keep_asking(JoinRequest::Rejoin(host.welcome.token)).await.unwrap().plays_on().await;
    assert_eq!(a.keep_asking(JoinRequest::Room(gone.room())).await.unwrap().room(), gone.room());
}

#[tokio::test]
async fn a_valkey_that_hangs_holds_up_no_new_room_and_loses_none() {
    let (cluster, servers @ [a, b, _]) = Cluster::with(&LONG_SEATS).await;
    let host = a.join(JoinRequest::NewPrivate).await;
    cluster.valkey.process.signal("STOP");
    for mut player in join_all((0..12).map(|_| b.join(JoinRequest::NewPrivate))).await {
        player.plays_on().await;
    }
    until_valkey_is(servers, 0.0).await;
    cluster.valkey.process.signal("CONT");
    b.keep_asking(JoinRequest::Rejoin(host.welcome.token)).await.unwrap().plays_on().await;
}

#[tokio::test]
async fn every_server_gives_the_same_board_and_takes_any_ones_ticket() {
    let (_cluster, servers @ [a, b, c]) = Cluster::with(&PATIENT).await;
    let (board, [better, good]) = (rush_board(today()), runs_by_score(today()));
    let at = |server: Server, secret| Entrant { server: server.0, secret };
    let ticket = at(a, 1).grant(board).await.unwrap().ticket;
    at(c, 2).enter(board, better.as_bytes()).await.unwrap();
    assert_eq!(until("a place", async || at(b, 1).send(board, &ticket, good.as_bytes()).await.ok()).await.rank, 2);

    let answers = join_all(servers.map(|server| at(server, 1).standings(board, ""))).await;
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    let leader = &answers[0].as_ref().unwrap().entries[0];
    assert_eq!(request(a.0, &format!("GET {}", leader.replay), &[], &[]).await.body, better.as_bytes());
}

#[tokio::test]
async fn a_line_to_valkey_that_goes_dead_without_closing_is_dialled_again() {
    let (valkey, near) = (ValkeyProcess::start(), TcpListener::bind("127.0.0.1:0").await.unwrap());
    let process = ServerProcess::with(&["--cluster", &format!("redis://{}", near.local_addr().unwrap())]);
    let (server, far) = (Server(process.address), valkey.url().replace("redis://", ""));
    let mut dead = Vec::new();
    for _ in 0..2 {
        let (mut ours, _) = tokio::time::timeout(PATIENCE, near.accept()).await.unwrap().unwrap();
        let mut theirs = TcpStream::connect(&far).await.unwrap();
        tokio::select! {
            _ = tokio::io::copy_bidirectional(&mut ours, &mut theirs) => {}
            () = server.until_metrics_show("arcade_valkey_up 1") => {}
        }
        dead.push(ours);
    }
}

#[tokio::test]
async fn a_full_server_does_not_keep_strangers_from_an_empty_one() {
    let (_cluster, [a, b, _]) = Cluster::with(&["--max-connections", "1"]).await;
    let first = a.join(JoinRequest::Public).await;
    assert_ne!(b.join(JoinRequest::Public).await.room(), first.room());
}
