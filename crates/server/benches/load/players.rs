//! Simulated players, who walk, turn, attack and stamp without a break, ping as the game does, and read every update.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use games::world::roam::{Gesture, Motif, Snapshot};
use games::world::{Angle, Controls, SECOND};
use games::{Dice, Mode, Stream, Tick};
use net::protocol::{
    Acked, Attire, Batch, Command, Hello, JoinRequest, Pace, Pong, RoomCode, ToClient, ToServer, party, roam,
};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

#[derive(Default)]
pub struct Crowd {
    players: JoinSet<()>,
    pub round_trips: Arc<Mutex<Vec<Duration>>>,
}

impl Crowd {
    /// They come a little apart, so that their rooms' ticks are spread as real ones are.
    pub async fn of(count: u32, mode: &'static Mode, server: SocketAddr) -> Self {
        let mut crowd = Self::default();
        for number in 0..count {
            let round_trips = crowd.round_trips.clone();
            crowd.players.spawn(async move {
                Player::join(server, mode, JoinRequest::Public).await.play(number, round_trips).await
            });
            sleep(Duration::from_millis(2)).await;
        }
        sleep(Duration::from_secs(5)).await;
        crowd
    }

    pub fn add(&mut self, player: Player, number: u32) {
        self.players.spawn(player.play(number, self.round_trips.clone()));
    }

    /// Stops the benchmark if anybody was sent away.
    pub async fn dismiss(mut self) {
        assert!(self.players.try_join_next().is_none(), "a player has gone");
        self.players.shutdown().await;
    }
}

pub struct Player {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub room: RoomCode,
    snapshot: Option<Snapshot>,
    seen: Tick,
    pace: Pace,
}

impl Player {
    pub async fn join(server: SocketAddr, mode: &Mode, request: JoinRequest) -> Self {
        let config = WebSocketConfig::default().read_buffer_size(512);
        let url = format!("ws://{server}/ws");
        let (mut socket, _) = tokio_tungstenite::connect_async_with_config(url, Some(config), true).await.unwrap();
        let hello = Hello::new(request, mode, Attire::default());
        socket.send(Message::binary(hello.encode())).await.unwrap();
        loop {
            let Message::Binary(bytes) = socket.next().await.unwrap().unwrap() else { continue };
            let roam = roam::Welcome::decode(&bytes);
            let token = roam.as_ref().map_or_else(|| party::Welcome::decode(&bytes).unwrap().token, |it| it.token);
            let snapshot = roam.map(|welcome| welcome.snapshot);
            return Self {
                socket,
                room: token.room,
                seen: snapshot.as_ref().map_or(0, |it| it.tick),
                snapshot,
                pace: Pace::default(),
            };
        }
    }

    async fn play(mut self, number: u32, round_trips: Arc<Mutex<Vec<Duration>>>) {
        let (mut dice, mut walk, mut sent, mut pinged) = (Dice::new(number, Stream::Bots), Angle(0), 0, Instant::now());
        let beat = sleep(Duration::ZERO);
        tokio::pin!(beat);
        loop {
            tokio::select! {
                message = self.socket.next() => match message.unwrap().unwrap() {
                    Message::Binary(bytes) if self.read(&bytes) => round_trips.lock().unwrap().push(pinged.elapsed()),
                    Message::Close(frame) => panic!("player {number} was sent away: {frame:?}"),
                    _ => {}
                },
                () = &mut beat => {
                    let ticks = self.pace.interval();
                    let next = beat.deadline() + Duration::from_secs(ticks.into()) / SECOND;
                    beat.as_mut().reset(next.max(tokio::time::Instant::now()));
                    walk = walk.turned(dice.within(-20..=20));
                    let aim = walk.turned(dice.within(-30..=30));
                    let controls = Controls { walk: Some(walk), aim, attack: dice.percent(50) };
                    let stamps = (0..ticks).map(|_| dice.percent(3).then_some(Gesture::Stamp(Motif::Star)));
                    let commands = stamps.map(|gesture| Command { controls, gesture }).collect();
                    self.say(&ToServer::Commands(Batch { first: 1 + sent, seen: self.seen, commands })).await;
                    sent += ticks;
                    if (sent + number) % (2 * SECOND) < ticks {
                        pinged = Instant::now();
                        self.say(&ToServer::Ping(0)).await;
                    }
                }
            }
        }
    }

    /// Returns whether it was a pong.
    fn read(&mut self, bytes: &[u8]) -> bool {
        if let Some(pace) = Pace::decode(bytes) {
            self.pace = pace;
            return false;
        }
        match (&mut self.snapshot, Pong::decode(bytes)) {
            (_, Some(_)) => return true,
            (Some(snapshot), _) => drop(Acked::<roam::Update>::decode(bytes).unwrap().update.apply(snapshot)),
            (None, _) => {
                let party::Update { clock, opening, .. } = Acked::decode(bytes).unwrap().update;
                assert!(opening.is_none_or(|it| it.rules == games::world::party::MODE.newest_rules));
                self.seen = clock;
            }
        }
        self.seen = self.snapshot.as_ref().map_or(self.seen, |snapshot| snapshot.tick);
        false
    }

    async fn say(&mut self, message: &ToServer) {
        self.socket.send(Message::binary(message.encode())).await.unwrap();
    }
}
