//! Carries a player's messages, unread, to and from the server that has their room. That one applies its own limits.

use std::convert::Infallible;
use std::error::Error;
use std::time::Duration;

use axum::body::Bytes;
use futures_util::{SinkExt, StreamExt};
use net::protocol::{Farewell, Hello, ToServer};
use prometheus_client::metrics::gauge::Gauge;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};

use super::registry::Server;
use crate::connection::{Connection, End};
use crate::connection_limiter::Address;

pub const KEY_HEADER: &str = "x-arcade-relay";
/// To connect and be answered, or to take a message.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Relay {
    socket: WebSocketStream<TcpStream>,
    welcome: Bytes,
}

impl Relay {
    /// `None` if that server cannot be reached, or does not have the room after all.
    pub async fn dial(server: &Server, player: Address, hello: Hello) -> Result<Option<Self>, Farewell> {
        let dial = async {
            let mut socket = connect(server, player).await?;
            socket.send(Message::binary(hello.encode())).await?;
            Ok::<_, Box<dyn Error + Send + Sync>>((receive(&mut socket).await, socket))
        };
        match timeout(PATIENCE, dial).await.unwrap_or_else(|elapsed| Err(elapsed.into())) {
            Ok((Ok(welcome), socket)) => Ok(Some(Self { socket, welcome })),
            Ok((Err(End::Told(why)), _)) if why != Farewell::ShuttingDown => Err(why),
            Ok(_) => Ok(None),
            Err(error) => {
                tracing::warn!(%error, server = server.address, "cannot relay");
                Ok(None)
            }
        }
    }

    pub async fn carry(mut self, connection: &mut Connection, count: &Gauge) -> Result<Infallible, End> {
        count.inc();
        let Err(end) = self.pass_messages(connection).await;
        count.dec();
        // The room's server learns how the player went, as it would from the player.
        let last_word = match end {
            End::Dropped | End::TryAgain | End::Told(Farewell::NotReading) => Message::Close(None),
            End::Unloaded => Message::Close(Some(CloseFrame { code: CloseCode::Away, reason: "".into() })),
            End::Left | End::Told(_) => Message::binary(ToServer::Leave.encode()),
        };
        // A socket that is dropped with data unread is reset, which can lose those words.
        tokio::spawn(timeout(PATIENCE, async move {
            self.socket.send(last_word).await.ok();
            while receive(&mut self.socket).await.is_ok() {}
        }));
        Err(end)
    }

    async fn pass_messages(&mut self, connection: &mut Connection) -> Result<Infallible, End> {
        let (shared, mut checks) = (connection.shared.clone(), connection.checks());
        let shutdown = shared.shutdown.cancelled();
        tokio::pin!(shutdown);
        connection.send(std::mem::take(&mut self.welcome)).await?;
        loop {
            tokio::select! {
                bytes = connection.receive() => {
                    let sent = timeout(PATIENCE, self.socket.send(Message::Binary(bytes?))).await;
                    // The other server may have just hung up, and its reason is then still to be read.
                    sent.or(Err(End::TryAgain))?.ok();
                }
                bytes = receive(&mut self.socket) => connection.send(bytes?).await?,
                _ = checks.tick() => connection.check_reading().await?,
                () = &mut shutdown => return Err(End::TryAgain),
            }
        }
    }
}

async fn connect(server: &Server, player: Address) -> Result<WebSocketStream<TcpStream>, Box<dyn Error + Send + Sync>> {
    let mut request = format!("ws://{}/ws", server.address).into_client_request()?;
    request.headers_mut().insert(KEY_HEADER, server.key.parse()?);
    request.headers_mut().insert("x-forwarded-for", player.to_string().parse()?);
    let stream = TcpStream::connect(&server.address).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(512).write_buffer_size(0);
    Ok(tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await?.0)
}

async fn receive(socket: &mut WebSocketStream<TcpStream>) -> Result<Bytes, End> {
    loop {
        match socket.next().await.and_then(Result::ok).ok_or(End::TryAgain)? {
            Message::Binary(bytes) => return Ok(bytes),
            Message::Close(Some(frame)) if frame.code == CloseCode::Normal => return Err(End::Dropped),
            Message::Close(frame) => {
                return Err(frame
                    .and_then(|frame| Farewell::from_code(frame.code.into()))
                    .map_or(End::TryAgain, End::Told));
            }
            _ => {}
        }
    }
}
