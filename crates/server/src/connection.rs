//! One WebSocket, from its hello to its farewell. A client that breaks a limit is closed here.

use std::convert::Infallible;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use governor::{DefaultDirectRateLimiter as Limiter, Quota};
use net::protocol::{Farewell, Hello, JoinRequest, Pong, ToClient, ToServer};
use tokio::time::{Interval, MissedTickBehavior, interval, sleep, timeout};
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::error::ProtocolError;

use crate::connection_limiter::{Address, Permit};
use crate::link::{PlayerMessage, RoomLink};
use crate::seating;
use crate::shared::Shared;

/// A socket dropped with data unread is reset, which can lose the close frame. So it stays open this long.
const LINGER: Duration = Duration::from_millis(500);
const SPARE_HELLO_TIMEOUT: Duration = Duration::from_secs(2);
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(3).unwrap();

pub enum End {
    Told(Farewell),
    Left,
    Unloaded,
    Dropped,
    /// The player's room is on another server, or may be, and that is out of reach. Every client then dials again.
    TryAgain,
}

impl From<Farewell> for End {
    fn from(farewell: Farewell) -> Self {
        Self::Told(farewell)
    }
}

pub struct Connection {
    socket: WebSocket,
    pub address: Address,
    pub shared: Arc<Shared>,
    permit: Option<Permit>,
    messages: Limiter,
    commands: Limiter,
    /// The WebSocket ping that has yet to be answered. Only a client that reads can know it.
    challenge: Option<[u8; 4]>,
}

impl Connection {
    pub fn new(socket: WebSocket, address: Address, shared: Arc<Shared>) -> Self {
        let [messages, commands] = [shared.limits.messages_per_second, shared.limits.commands_per_second]
            .map(|rate| Limiter::direct(Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS))));
        Self { socket, address, shared, permit: None, messages, commands, challenge: None }
    }

    /// On a server that is alone.
    pub async fn serve(mut self) {
        let run = async {
            let hello = self.greet().await?;
            let seat = seating::seat(&self.shared, hello).await;
            self.play(seat).await
        };
        let Err(end) = run.await;
        self.close(end).await;
    }

    /// Someone who has lost their line comes back while their dead socket still counts. So past the limit on sockets,
    /// a rejoin is still heard.
    pub async fn greet(&mut self) -> Result<Hello, End> {
        let (shared, address) = (self.shared.clone(), self.address);
        let permit = shared.sockets.acquire(address);
        let (is_spare, patience) = (permit.is_none(), shared.limits.hello_timeout.0);
        self.permit =
            Some(permit.or_else(|| shared.sockets.acquire_spare(address)).ok_or(Farewell::TooManyConnections)?);
        let (patience, silence) = match is_spare {
            true => (patience.min(SPARE_HELLO_TIMEOUT), Farewell::TooManyConnections),
            false => (patience, Farewell::Silent),
        };
        let hello = tokio::select! {
            hello = timeout(patience, self.receive()) => Hello::decode(&hello.or(Err(silence))??)?,
            () = shared.shutdown.cancelled() => Err(Farewell::ShuttingDown)?,
        };
        let attempts = match hello.request {
            JoinRequest::Rejoin(_) => &shared.rejoins,
            _ if is_spare => Err(Farewell::TooManyConnections)?,
            _ => &shared.joins,
        };
        attempts.check_key(&address).or(Err(Farewell::TooManyTries))?;
        Ok(hello)
    }

    /// `seat` is the lobby's answer to the hello.
    pub async fn play(&mut self, seat: Result<RoomLink, Farewell>) -> Result<Infallible, End> {
        let mut link = seat.map_err(|why| match why {
            Farewell::NoSuchSeat if self.shared.joins.check_key(&self.address).is_err() => Farewell::TooManyTries,
            why => why,
        })?;
        let Err(end) = self.pass_messages(&mut link).await;
        match end {
            // A seat is held only for someone who may have been cut off by accident, or may be reloading.
            End::Dropped | End::TryAgain | End::Told(Farewell::NotReading) => {}
            End::Unloaded => link.mailbox.post(PlayerMessage::Unloaded),
            End::Left | End::Told(_) => link.mailbox.post(PlayerMessage::Leave),
        }
        Err(end)
    }

    /// When to call [`Connection::check_reading`].
    pub fn checks(&self) -> Interval {
        let mut checks = interval(self.shared.limits.read_timeout.0);
        checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        checks
    }

    pub async fn check_reading(&mut self) -> Result<(), End> {
        let challenge = rand::random();
        if self.challenge.replace(challenge).is_some() {
            Err(Farewell::NotReading)?;
        }
        self.write(Message::Ping(challenge.to_vec().into())).await
    }

    async fn pass_messages(&mut self, link: &mut RoomLink) -> Result<Infallible, End> {
        let mut checks = self.checks();
        loop {
            tokio::select! {
                message = self.receive() => self.handle(ToServer::decode(&message?)?, link).await?,
                update = link.updates.recv() => match update {
                    Some(bytes) => self.send(bytes.into()).await?,
                    None => Err((&mut link.farewell).await.unwrap_or(Farewell::RoomFailed))?,
                },
                _ = checks.tick() => self.check_reading().await?,
            }
        }
    }

    async fn handle(&mut self, message: ToServer, link: &RoomLink) -> Result<(), End> {
        match message {
            ToServer::Commands(batch) => {
                let count = NonZeroU32::new(batch.commands.len() as u32).ok_or(Farewell::Malformed)?;
                let Ok(Ok(())) = self.commands.check_n(count) else { Err(Farewell::TooFast)? };
                link.mailbox.post(PlayerMessage::Commands(batch));
            }
            ToServer::Start => link.mailbox.post(PlayerMessage::Start),
            ToServer::Choose(games, bots) => link.mailbox.post(PlayerMessage::Choose(games, bots)),
            ToServer::Ping(number) => self.send(Pong(number).encode().into()).await?,
            ToServer::Leave => Err(End::Left)?,
            ToServer::Hello(..) => Err(Farewell::Malformed)?,
        }
        Ok(())
    }

    pub async fn receive(&mut self) -> Result<Bytes, End> {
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

    pub async fn send(&mut self, bytes: Bytes) -> Result<(), End> {
        self.shared.metrics.sent_bytes.inc_by(bytes.len() as u64);
        self.write(Message::Binary(bytes)).await
    }

    async fn write(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(self.shared.limits.read_timeout.0, self.socket.send(message)).await;
        sent.or(Err(Farewell::NotReading))?.or(Err(End::Dropped))
    }

    pub async fn close(mut self, end: End) {
        self.permit = None;
        let frame = match end {
            End::Told(farewell) => {
                let address = tracing::enabled!(tracing::Level::DEBUG).then(|| self.address.to_string());
                tracing::info!(address, reason = ?farewell, "connection closed");
                self.shared.metrics.count(farewell);
                CloseFrame { code: farewell.code(), reason: farewell.to_string().into() }
            }
            End::TryAgain => CloseFrame { code: close_code::AGAIN, reason: "the room is out of reach".into() },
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
