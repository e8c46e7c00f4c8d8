//! World's rooms over WebSocket, and the web game beside them. docs/server.md is the manual.

mod connection;
mod connection_limiter;
mod directory;
mod hosted;
mod limits;
mod link;
mod lobby;
mod metrics;
mod room_task;
mod routes;
mod site;

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::{Extension, Router};
use governor::{DefaultKeyedRateLimiter, Quota};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
pub use limits::{Limits, Seconds};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::connection_limiter::{Address, ConnectionLimiter};
use self::lobby::Lobby;
use self::metrics::Metrics;
use self::routes::Peer;
use self::site::Site;

/// A browser opens up to six connections to load the page, besides its WebSocket.
const CONNECTIONS_PER_PLAYER: usize = 8;
/// Enough to fetch the whole game on a very slow line. A connection that is not a WebSocket by then is closed.
const LONGEST_HTTP: Duration = Duration::from_secs(120);
const LONGEST_SHUTDOWN: Duration = Duration::from_secs(3);
const BUSY: &[u8] = b"HTTP/1.1 503 Too Many Connections\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";

struct Shared {
    limits: Limits,
    lobby: Lobby,
    sockets: ConnectionLimiter,
    joins: DefaultKeyedRateLimiter<Address>,
    metrics: Metrics,
    shutdown: CancellationToken,
    /// The WebSockets, which a shutdown waits for.
    tasks: TaskTracker,
}

impl Shared {
    fn new(limits: Limits) -> Self {
        Self {
            limits,
            lobby: Lobby::new(limits),
            sockets: ConnectionLimiter::new(limits.max_connections, limits.max_connections_per_address),
            joins: DefaultKeyedRateLimiter::keyed(Quota::per_minute(limits.joins_per_minute)),
            metrics: Metrics::new(),
            shutdown: CancellationToken::new(),
            tasks: TaskTracker::new(),
        }
    }
}

/// Serves until `stop` resolves. It then tells the players, and returns once they have been told.
pub async fn serve(listener: TcpListener, limits: Limits, stop: impl Future<Output = ()>) {
    let shared = Arc::new(Shared::new(limits));
    let router = routes::router(shared.clone(), Site::load());
    let each = if limits.behind_proxy { usize::MAX } else { limits.max_connections_per_address };
    let limiter = ConnectionLimiter::new(
        limits.max_connections.saturating_mul(2).max(64),
        each.saturating_mul(CONNECTIONS_PER_PLAYER),
    );
    let mut housekeeping = tokio::time::interval(Duration::from_secs(60));
    tokio::pin!(stop);
    loop {
        tokio::select! {
            () = &mut stop => break,
            _ = housekeeping.tick() => shared.joins.retain_recent(),
            accepted = listener.accept() => match accepted {
                Ok((stream, from)) => admit(stream, from, &limiter, &router, limits),
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            },
        }
    }

    drop(listener);
    tracing::info!(connections = shared.sockets.count(), "shutting down");
    shared.shutdown.cancel();
    shared.tasks.close();
    timeout(LONGEST_SHUTDOWN, shared.tasks.wait()).await.ok();
}

fn admit(mut stream: TcpStream, from: SocketAddr, limiter: &ConnectionLimiter, router: &Router, limits: Limits) {
    let Some(permit) = limiter.acquire(from.ip().into()) else {
        tokio::spawn(async move { stream.write_all(BUSY).await });
        return;
    };
    stream.set_nodelay(true).ok();
    // Left alone, the system would let megabytes pile up for a client that does not read.
    socket2::SockRef::from(&stream).set_send_buffer_size(32 * 1024).ok();

    let router = router.clone().layer(Extension(Peer { ip: from.ip(), _permit: Arc::new(permit) }));
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.hello_timeout.0).max_buf_size(16 * 1024);
    let connection = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router));
    tokio::spawn(timeout(LONGEST_HTTP, connection.with_upgrades()));
}

/// A panic in one room must not lock the others out.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
