//! Takes TCP connections, until the server stops.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use crate::http;
use crate::routes::Peer;
use crate::shared::Shared;

const LONGEST_SHUTDOWN: Duration = Duration::from_secs(3);
const BUSY: &[u8] = b"HTTP/1.1 503 Too Many Connections\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";

/// Until `stop` resolves. It then tells the players, and returns once they have been told.
pub async fn run(listener: TcpListener, shared: &Shared, router: Router, stop: impl Future<Output = ()>) {
    let housekeeping = async {
        loop {
            sleep(Duration::from_secs(60)).await;
            [&shared.joins, &shared.rejoins].iter().for_each(|rates| rates.retain_recent());
        }
    };
    tokio::select! {
        () = stop => {}
        () = housekeeping => {}
        _ = forever(listener, shared, router) => {}
    }

    tracing::info!(connections = shared.sockets.count(), "shutting down");
    shared.shutdown.cancel();
    shared.tasks.close();
    timeout(LONGEST_SHUTDOWN, shared.tasks.wait()).await.ok();
}

pub async fn forever(listener: TcpListener, shared: &Shared, router: Router) -> Infallible {
    loop {
        match listener.accept().await {
            Ok((stream, from)) => admit(stream, from, shared, &router),
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

fn admit(stream: TcpStream, from: SocketAddr, shared: &Shared, router: &Router) {
    let Some(permit) = shared.connections.acquire(from.ip().into()) else {
        // At once, so that a refused connection never holds a file.
        SockRef::from(&stream).send(BUSY).ok();
        return;
    };
    stream.set_nodelay(true).ok();
    // Left alone, the system would let megabytes pile up for a client that does not read.
    SockRef::from(&stream).set_send_buffer_size(32 * 1024).ok();

    let peer = Peer { ip: from.ip(), is_proxy: shared.limits.behind_proxy, permit: Arc::new(permit) };
    shared.tasks.spawn(http::serve(stream, peer, router.clone(), shared.limits, shared.shutdown.clone()));
}
