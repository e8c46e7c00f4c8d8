//! Today's server, on loopback, against the released client's bytes.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use clap::Parser;
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::protocol_1::{ToClient, ToServer, Token, Wish, read, write};
use crate::transcript::{Step, Transcript};

/// No session should come near this. It turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    limits: server::Limits,
}

struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// Those that have come and that the transcript has not reached yet.
    pongs: Vec<u8>,
    close: Option<(u16, String)>,
}

impl Socket {
    /// Reads every message as the released client would. `None` once the server has closed the socket.
    async fn receive(&mut self) -> Option<ToClient> {
        while self.close.is_none() {
            match self.stream.next().await.unwrap().unwrap() {
                Message::Binary(bytes) => {
                    let message = read(&bytes);
                    self.pongs.extend(if let ToClient::Pong(number) = message { Some(number) } else { None });
                    return Some(message);
                }
                Message::Close(frame) => self.close = frame.map(|frame| (frame.code.into(), frame.reason.to_string())),
                Message::Ping(_) | Message::Pong(_) => {}
                other => panic!("protocol 1 has no {other:?}"),
            }
        }
        None
    }

    /// A send may fail once the server has hung up. What it said first can still be read.
    async fn send(&mut self, bytes: Vec<u8>) {
        self.stream.send(Message::binary(bytes)).await.ok();
    }

    /// Waits for the server's counterpart of a recorded message. A room's seed is random, so its world differs.
    async fn expect(&mut self, recorded: ToClient, tokens: &mut Tokens) {
        match recorded {
            ToClient::Welcome(recorded) => {
                let Some(ToClient::Welcome(live)) = self.receive().await else {
                    panic!("no welcome: {:?}", self.close)
                };
                assert_eq!((live.seat, live.is_private), (recorded.seat, recorded.is_private));
                tokens.pair(recorded.token, live.token);
            }
            ToClient::Update { ack: recorded, .. } => loop {
                match self.receive().await {
                    Some(ToClient::Update { ack, .. }) if ack >= recorded => return,
                    Some(ToClient::Welcome(_)) => panic!("a second welcome"),
                    Some(_) => {}
                    // How many updates precede a farewell is a matter of timing. A later step checks the farewell.
                    None => return,
                }
            },
            ToClient::Pong(number) => {
                while !self.pongs.contains(&number) {
                    assert!(self.receive().await.is_some(), "no pong: {:?}", self.close);
                }
            }
        }
    }
}

/// Each recorded token, with the one that today's server gave in its place.
#[derive(Default)]
struct Tokens(Vec<(Token, Token)>);

impl Tokens {
    fn pair(&mut self, recorded: Token, live: Token) {
        for (old, new) in &self.0 {
            assert_eq!(old.room == recorded.room, new.room == live.room, "the same players share a room");
            assert_eq!(*old == recorded, *new == live, "the same welcomes share a token");
        }
        self.0.push((recorded, live));
    }

    fn patch(&self, bytes: &[u8]) -> Vec<u8> {
        let ToServer::Hello { version, wish } = read(bytes) else { return bytes.to_vec() };
        let patched = self.0.iter().find_map(|(old, new)| match &wish {
            Wish::Room(code) if *code == old.room => Some(Wish::Room(new.room)),
            Wish::Rejoin(token) if token == old => Some(Wish::Rejoin(new.clone())),
            _ => None,
        });
        write(&ToServer::Hello { version, wish: patched.unwrap_or(wish) })
    }
}

async fn until_no_connections(address: SocketAddr) {
    loop {
        let (mut stream, mut metrics) = (TcpStream::connect(address).await.unwrap(), String::new());
        stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").await.unwrap();
        stream.read_to_string(&mut metrics).await.unwrap();
        if metrics.lines().any(|line| line == "arcade_connections 0") {
            return;
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

async fn play(Transcript { name, flags, steps, .. }: Transcript) {
    let Flags { limits } = Flags::try_parse_from([name].into_iter().chain(flags)).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let (running, stopped) = oneshot::channel::<()>();
    tokio::spawn(server::serve(listener, limits, async { stopped.await.unwrap_or_default() }));

    let (mut running, mut sockets, mut tokens) = (Some(running), BTreeMap::<_, Socket>::new(), Tokens::default());
    for (player, step) in steps {
        match (step, sockets.get_mut(&player)) {
            (Step::Stop, _) => drop(running.take()),
            (Step::Open, _) => {
                let (stream, _) = tokio_tungstenite::connect_async(format!("ws://{address}/ws")).await.unwrap();
                sockets.insert(player, Socket { stream, pongs: Vec::new(), close: None });
            }
            (Step::State(_), _) => {}
            (Step::Sent(bytes), Some(socket)) => socket.send(tokens.patch(&bytes)).await,
            (Step::Forged(bytes), Some(socket)) => socket.send(bytes).await,
            (Step::Received(bytes), Some(socket)) => socket.expect(read(&bytes), &mut tokens).await,
            (Step::Stall, _) => until_no_connections(address).await,
            (Step::Drop, _) => assert_eq!(sockets.remove(&player).unwrap().close, None),
            (Step::Closed(code, reason), Some(socket)) => {
                while socket.receive().await.is_some() {}
                assert_eq!(sockets.remove(&player).unwrap().close, Some((code, reason)));
            }
            (_, None) => panic!("{player} has no socket"),
        }
    }
    assert!(sockets.values().all(|socket| socket.close.is_none()), "the server closed a socket that the release kept");
}

/// One thread runs the servers and their clients, so a busy machine delays both alike and trips no time limit.
#[tokio::test]
async fn the_server_answers_the_recorded_bytes_as_the_release_did() {
    let live = Transcript::all().into_iter().filter(|transcript| !transcript.is_client_only);
    let start = |transcript: Transcript| {
        (transcript.name.clone(), tokio::spawn(tokio::time::timeout(PATIENCE, play(transcript))))
    };
    for (name, session) in Vec::from_iter(live.map(start)) {
        assert!(matches!(session.await, Ok(Ok(()))), "{name} failed or never ended");
    }
}
