//! One WebSocket, from its hello to its farewell. A client that breaks a limit is closed here.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use governor::{DefaultDirectRateLimiter as Limiter, Quota};
use net::protocol::{self, Farewell, Hello, ToClient, ToServer, party};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::error::ProtocolError;

use crate::connection_limiter::Address;
use crate::link::{PlayerMessage, RoomLink};
use crate::{Shared, lobby};

/// A socket dropped with data unread is reset, which can lose the close frame. So it stays open this long.
const LINGER: Duration = Duration::from_millis(500);
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(3).unwrap();

enum End {
    Told(Farewell),
    Left,
    Unloaded,
    Dropped,
}

impl From<Farewell> for End {
    fn from(farewell: Farewell) -> Self {
        Self::Told(farewell)
    }
}

struct Connection {
    socket: WebSocket,
    shared: Arc<Shared>,
    messages: Limiter,
    commands: Limiter,
    /// The WebSocket ping that has yet to be answered. Only a client that reads can know it.
    challenge: Option<[u8; 4]>,
}

pub async fn serve(socket: WebSocket, address: Address, shared: Arc<Shared>) {
    let limiter =
        |rate: NonZeroU32| Limiter::direct(Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS)));
    let (messages, commands) = (limiter(shared.limits.messages_per_second), limiter(shared.limits.commands_per_second));
    let mut connection = Connection { socket, shared, messages, commands, challenge: None };
    let Err(end) = connection.run(address).await;
    connection.close(end, address).await;
}

impl Connection {
    async fn run(&mut self, address: Address) -> Result<std::convert::Infallible, End> {
        let shared = self.shared.clone();
        let _permit = shared.sockets.acquire(address).ok_or(Farewell::TooManyConnections)?;
        let hello = tokio::select! {
            hello = timeout(shared.limits.hello_timeout.0, self.receive()) => hello.or(Err(Farewell::Silent))??,
            () = shared.shutdown.cancelled() => Err(Farewell::ShuttingDown)?,
        };
        let hello = Hello::decode(&hello)?;
        shared.joins.check_key(&address).or(Err(Farewell::TooManyTries))?;
        let mut link = lobby::seat(&shared, hello).await?;

        let Err(end) = self.play(hello, &mut link).await;
        match end {
            // A seat is held only for someone who may have been cut off by accident, or may be reloading.
            End::Dropped | End::Told(Farewell::NotReading) => {}
            End::Unloaded => link.mailbox.post(PlayerMessage::Unloaded),
            End::Left | End::Told(_) => link.mailbox.post(PlayerMessage::Leave),
        }
        Err(end)
    }

    async fn play(&mut self, hello: Hello, link: &mut RoomLink) -> Result<std::convert::Infallible, End> {
        let period = self.shared.limits.read_timeout.0;
        let mut checks = interval_at(Instant::now(), period);
        checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                message = self.receive() => match message? {
                    bytes if hello.knows_party() && *bytes == party::START => link.mailbox.post(PlayerMessage::Start),
                    bytes => self.handle(ToServer::decode(&bytes)?, link).await?,
                },
                update = link.updates.recv() => match update {
                    Some(bytes) => self.send(Message::binary(bytes)).await?,
                    None => Err((&mut link.farewell).await.unwrap_or(Farewell::RoomFailed))?,
                },
                _ = checks.tick() => {
                    let challenge = rand::random();
                    if self.challenge.replace(challenge).is_some() {
                        Err(Farewell::NotReading)?;
                    }
                    self.send(Message::Ping(challenge.to_vec().into())).await?;
                }
            }
        }
    }

    async fn handle(&mut self, message: ToServer, link: &RoomLink) -> Result<(), End> {
        match message {
            ToServer::Commands(batch) => {
                let count = NonZeroU32::new(batch.commands.len() as u32).ok_or(Farewell::Malformed)?;
                let Ok(Ok(())) = self.commands.check_n(count) else { Err(Farewell::TooFast)? };
                link.mailbox.post(PlayerMessage::Commands(batch));
                Ok(())
            }
            ToServer::Ping(number) => self.send(Message::binary(protocol::encode(&ToClient::Pong(number)))).await,
            ToServer::Leave => Err(End::Left),
            ToServer::Hello { .. } => Err(Farewell::Malformed)?,
        }
    }

    async fn receive(&mut self) -> Result<Bytes, End> {
        loop {
            let message = self.socket.recv().await.ok_or(End::Dropped)?.map_err(classify)?;
            self.messages.check().or(Err(Farewell::TooFrequent))?;
            match message {
                Message::Binary(bytes) => {
                    self.shared.metrics.received_bytes.inc_by(bytes.len() as u64);
                    return Ok(bytes);
                }
                Message::Pong(answer) => self.challenge = self.challenge.filter(|asked| *asked != *answer),
                Message::Ping(_) => {}
                Message::Text(_) => Err(Farewell::Malformed)?,
                Message::Close(Some(frame)) if frame.code == close_code::AWAY => return Err(End::Unloaded),
                Message::Close(_) => return Err(End::Dropped),
            }
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        if let Message::Binary(bytes) = &message {
            self.shared.metrics.sent_bytes.inc_by(bytes.len() as u64);
        }
        let sent = timeout(self.shared.limits.read_timeout.0, self.socket.send(message)).await;
        sent.or(Err(Farewell::NotReading))?.or(Err(End::Dropped))
    }

    async fn close(mut self, end: End, address: Address) {
        let frame = match end {
            End::Told(farewell) => {
                tracing::info!(?address, reason = ?farewell, "connection closed");
                self.shared.metrics.count(farewell);
                CloseFrame { code: farewell.code(), reason: farewell.to_string().into() }
            }
            End::Left | End::Unloaded | End::Dropped => CloseFrame { code: 1000, reason: "goodbye".into() },
        };
        timeout(LINGER, self.socket.send(Message::Close(Some(frame)))).await.ok();
        let answered = async {
            loop {
                match self.socket.recv().await {
                    Some(Ok(Message::Close(_))) => return,
                    Some(Ok(_)) => {}
                    _ if matches!(end, End::Told(_)) => return sleep(LINGER).await,
                    _ => return,
                }
            }
        };
        timeout(LINGER, answered).await.ok();
    }
}

fn classify(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(Error::Capacity(_)) => Farewell::Oversized.into(),
        Some(Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => End::Dropped,
        Some(Error::Protocol(_) | Error::Utf8(_)) => Farewell::Malformed.into(),
        _ => End::Dropped,
    }
}
