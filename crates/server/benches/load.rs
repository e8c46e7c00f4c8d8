//! Fills a server on loopback with simulated players, and prints what it cost: `cargo xtask bench server`. Linux only.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run should stop")]

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command as Process, Stdio};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use games::world::{Angle, Controls, Gesture, Motif, SECOND};
use games::{Dice, Stream};
use net::protocol::{self, Hello, INTERVAL, JoinRequest, ToClient, ToServer, VERSION, party};
use net::{Batch, Command};
use tokio::time::{MissedTickBehavior, interval, sleep};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

const MEASURE: Duration = Duration::from_secs(30);
const MOST_PLAYERS: u32 = 8000;

/// Walks, turns, attacks and stamps without a break, and reads every update.
async fn player(address: String, number: u32, is_party: bool) {
    let config = WebSocketConfig::default().read_buffer_size(2048);
    let url = format!("ws://{address}/ws");
    let (mut socket, _) = tokio_tungstenite::connect_async_with_config(url, Some(config), true).await.unwrap();
    let say = |message: &ToServer| Message::binary(protocol::encode(message));
    let hello = match is_party {
        true => Message::binary(Hello::new(JoinRequest::Public).knowing_party(true).encode()),
        false => say(&ToServer::Hello { version: VERSION, wish: JoinRequest::Public }),
    };
    socket.send(hello).await.unwrap();

    let mut beat = interval(Duration::from_secs(INTERVAL.into()) / SECOND);
    beat.set_missed_tick_behavior(MissedTickBehavior::Skip);
    let (mut dice, mut walk, mut first, mut snapshot) = (Dice::new(number, Stream::Bots), Angle(0), 1, None);
    let mut seen = None;
    loop {
        tokio::select! {
            message = socket.next() => match message.unwrap().unwrap() {
                Message::Binary(bytes) if is_party => seen = party::Update::decode(&bytes).map(|(_, update)| update.clock).or(seen),
                Message::Binary(bytes) => {
                    match protocol::decode(&bytes).unwrap() {
                        ToClient::Welcome(welcome) => snapshot = Some(welcome.snapshot),
                        ToClient::Update { update, .. } => update.delta.apply(snapshot.as_mut().unwrap()),
                        ToClient::Pong(_) => {}
                    }
                    seen = snapshot.as_ref().map(|snapshot| snapshot.tick);
                }
                Message::Close(frame) => panic!("player {number} was sent away: {frame:?}"),
                _ => {}
            },
            _ = beat.tick(), if seen.is_some() => {
                walk = walk.turned(dice.within(-20..=20));
                let controls = Controls { walk: Some(walk), aim: walk.turned(dice.within(-30..=30)), attack: dice.percent(50) };
                let command = |_| Command { controls, gesture: dice.percent(3).then_some(Gesture::Stamp(Motif::Star)) };
                let batch = Batch { first, seen: seen.unwrap(), commands: (0..INTERVAL).map(command).collect() };
                first += INTERVAL;
                socket.send(say(&ToServer::Commands(batch))).await.unwrap();
            }
        }
    }
}

struct Reading {
    metrics: String,
    cpu_seconds: f64,
    resident_kb: f64,
}

impl Reading {
    fn take(address: &str, pid: u32) -> Self {
        let (mut stream, mut metrics) = (std::net::TcpStream::connect(address).unwrap(), String::new());
        stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut metrics).unwrap();
        let field = |file: &str, after: &str| -> f64 {
            let text = std::fs::read_to_string(format!("/proc/{pid}/{file}")).unwrap();
            text.split_once(after).unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
        };
        Self { metrics, cpu_seconds: field("schedstat", "") / 1e9, resident_kb: field("status", "VmRSS:") }
    }

    fn series(&self, name: &str) -> impl Iterator<Item = (&str, f64)> {
        let lines = self.metrics.lines().filter_map(move |line| line.strip_prefix("arcade_")?.strip_prefix(name));
        lines.filter_map(|rest| rest.rsplit_once(' ')).map(|(labels, value)| (labels, value.parse().unwrap()))
    }

    fn value(&self, name: &str) -> f64 {
        self.series(name).next().unwrap().1
    }
}

async fn measure(players: u32, is_party: bool) {
    let many = (2 * players).to_string();
    let mut server = Process::new("taskset");
    server.args(["--cpu-list", "0", env!("CARGO_BIN_EXE_emoji-arcade-server")]);
    server.args(["--listen", "127.0.0.1:0", "--threads", "1"]);
    for flag in ["--max-connections", "--max-connections-per-address", "--max-rooms", "--joins-per-minute"] {
        server.args([flag, &many]);
    }
    let mut server = server.stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(server.stderr.take().unwrap()).lines().map_while(Result::ok);
    let address = log.find_map(|line| Some(line.split_once("http://")?.1.split_once('/')?.0.to_owned())).unwrap();
    std::thread::spawn(move || log.count());

    let idle = Reading::take(&address, server.id());
    let mut crowd = tokio::task::JoinSet::new();
    for number in 0..players {
        crowd.spawn(player(address.clone(), number, is_party));
        sleep(Duration::from_millis(2)).await;
    }
    sleep(Duration::from_secs(5)).await;
    let before = Reading::take(&address, server.id());
    sleep(MEASURE).await;
    let after = Reading::take(&address, server.id());
    crowd.shutdown().await;
    server.kill().and_then(|()| server.wait()).unwrap();

    let (seated, seconds) = (after.value("players"), MEASURE.as_secs_f64());
    let grown = |name: &str| after.value(name) - before.value(name);
    let (ticks, buckets) = (grown("tick_lateness_seconds_count"), "tick_lateness_seconds_bucket");
    let mut counts = after.series(buckets).zip(before.series(buckets));
    let ((label, _), _) = counts.find(|((_, now), (_, then))| now - then >= 0.99 * ticks).unwrap();
    println!(
        "| {} | {seated} | {:.0}% | {:.1} | ≤ {} ms | {:.2} kB/s | {:.2} kB/s | {:.0} kB |",
        if is_party { "Party" } else { "Roam" },
        100.0 * (after.cpu_seconds - before.cpu_seconds) / seconds,
        ticks / after.value("rooms") / seconds,
        1000.0 * label.split('"').nth(1).unwrap().parse::<f64>().unwrap(),
        grown("sent_bytes_total") / seated / seconds / 1000.0,
        grown("received_bytes_total") / seated / seconds / 1000.0,
        (after.resident_kb - idle.resident_kb) / seated,
    );
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    // Left alone, Linux runs the two ends of a loopback socket on one core, and each waits for the other.
    let ours = ["--cpu-list", "--pid", "1", &std::process::id().to_string()];
    assert!(Process::new("taskset").args(ours).output().unwrap().status.success(), "this needs two cores");
    let asked = Vec::from_iter(std::env::args().filter_map(|argument| argument.parse::<u32>().ok()));
    println!("| Mode | Players | Of one core | Ticks/s | p99 tick lateness | Down, each | Up, each | Memory, each |");
    println!("|---|---|---|---|---|---|---|---|");
    for players in if asked.is_empty() { vec![1000, 2000] } else { asked } {
        for is_party in [false, true] {
            measure(players.min(MOST_PLAYERS), is_party).await;
        }
    }
}
