//! Ordinary heavy use of one server.

use std::num::NonZeroU32;
use std::process::{Command as Process, Stdio};

use futures_util::future::join_all;

use super::*;
use crate::harness::http::{get, metric};
use crate::harness::process::{ANY_PORT, PROGRAM, Running, ServerProcess, free_port, start_unread};

const UNLIMITED: [&str; 4] = ["--joins-per-minute", "100000", "--max-connections-per-address", "10000"];

/// Each visit logs four lines.
async fn visit_until_lines_are_dropped(server: Server) {
    until("dropped lines", async || {
        join_all((0..50).map(async |_| server.join(JoinRequest::NewPrivate).await.socket.say(&ToServer::Leave).await))
            .await;
        (metric(server.0, "dropped_log_lines_total").await > 0.0).then_some(())
    })
    .await;
}

async fn plays_on_and_stops_cleanly(server: Server, mut process: Running) {
    visit_until_lines_are_dropped(server).await;
    let mut player = server.join(JoinRequest::Public).await;
    player.plays_on().await;
    process.signal("TERM");
    assert_eq!(player.socket.farewell().await, Farewell::ShuttingDown);
    assert!(process.exit().await.success());
}

#[tokio::test]
async fn a_log_whose_reader_stalls_or_goes_away_costs_only_lines() {
    for is_gone in [false, true] {
        let (process, address, log) =
            start_unread(Process::new(PROGRAM).args(ANY_PORT).args(UNLIMITED).stdout(Stdio::null()));
        let _stalled = (!is_gone).then_some(log);
        plays_on_and_stops_cleanly(Server(address), process).await;
    }
}

#[tokio::test]
async fn a_log_on_a_full_disk_costs_only_lines() {
    let address = SocketAddr::from(([127, 0, 0, 1], free_port()));
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let process = Running::spawn(Process::new(PROGRAM).args(["--listen", &address.to_string()]).stderr(full)).unwrap();
    until("the server to listen", async || TcpStream::connect(address).await.ok()).await;
    plays_on_and_stops_cleanly(Server(address), process).await;
}

#[tokio::test]
async fn a_class_of_forty_loads_the_page_and_joins_and_thirty_come_back_past_their_dead_sockets() {
    let process = ServerProcess::with(&["--hello-timeout", "60"]);
    let server = Server(process.address);
    let mut loading = join_all((0..40 * 6).map(async |_| TcpStream::connect(server.0).await.unwrap())).await;
    let class = join_all((0..40).map(|_| server.join(JoinRequest::Public))).await;
    for stream in &mut loading {
        let mut status = [0; 12];
        stream.write_all(b"GET /sdk.js HTTP/1.1\r\nhost: school\r\n\r\n").await.unwrap();
        stream.read_exact(&mut status).await.unwrap();
        assert_eq!(&status, b"HTTP/1.1 200");
    }
    let back = join_all(class[..30].iter().map(|pupil| server.join(JoinRequest::Rejoin(pupil.welcome.token)))).await;
    for (mut again, before) in back.into_iter().zip(&class) {
        assert_eq!((again.room(), again.welcome.seat), (before.room(), before.welcome.seat));
        again.plays_on().await;
    }
}

#[tokio::test]
async fn a_rejoin_gets_its_seat_when_its_address_has_no_socket_and_no_attempt_left() {
    let tight =
        Limits { max_connections_per_address: 4, joins_per_minute: NonZeroU32::new(4).unwrap(), ..Limits::default() };
    let server = Server::with(tight).await;
    let dead = join_all((0..4).map(|_| server.join(JoinRequest::Public))).await;
    let mut back = join_all(dead.iter().map(|player| server.join(JoinRequest::Rejoin(player.welcome.token)))).await;
    back[3].plays_on().await;
    server.until_metrics_show("arcade_connections 4").await;
    assert_eq!(server.ask(JoinRequest::Public).await.err(), Some(Farewell::TooManyConnections));
    let guess = JoinRequest::Rejoin(Token { secret: [0; 16], ..dead[0].welcome.token });
    assert_eq!(server.ask(guess).await.err(), Some(Farewell::TooManyTries));
}

fn under_ulimit(option: &str) -> ServerProcess {
    let script = format!("ulimit {option} && exec \"$@\"");
    ServerProcess::start(Process::new("sh").args(["-c", &script, "sh", PROGRAM]).args(ANY_PORT).args(UNLIMITED))
}

#[tokio::test]
async fn a_low_limit_on_open_files_is_raised_where_that_is_allowed() {
    let process = under_ulimit("-Sn 100");
    assert!(process.until_logged("raised the limit on open files").await.contains(r#""from":100"#));
    let mut players = join_all((0..120).map(|_| Server(process.address).join(JoinRequest::Public))).await;
    players[119].plays_on().await;
}

#[tokio::test]
async fn where_it_is_not_the_server_takes_fewer_players_and_still_answers() {
    let process = under_ulimit("-n 144");
    assert!(process.until_logged("lowered --max-connections").await.contains(r#""max_connections":60"#));
    let server = Server(process.address);
    let mut players = join_all((0..60).map(|_| server.join(JoinRequest::Public))).await;
    assert_eq!(server.ask(JoinRequest::Public).await.err(), Some(Farewell::TooManyConnections));
    assert_eq!(get(server.0, "/healthz").await.status, 200);

    let idle = join_all((0..100).map(async |_| TcpStream::connect(server.0).await.unwrap())).await;
    assert_eq!(get(server.0, "/healthz").await.status, 503, "a refusal, and not a hang");
    drop(idle);
    until("health", async || (get(server.0, "/healthz").await.status == 200).then_some(())).await;
    players[0].plays_on().await;
}
