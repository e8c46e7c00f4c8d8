//! Takes TCP connections, and speaks HTTP on each.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::Request;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use crate::routes::Peer;
use crate::shared::Shared;

/// Enough to fetch the whole game on a very slow line. A connection that is not a WebSocket by then is closed.
const LONGEST_HTTP: Duration = Duration::from_secs(120);
const LONGEST_SHUTDOWN: Duration = Duration::from_secs(3);
const BUSY: &[u8] = b"HTTP/1.1 503 Too Many Connections\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";

/// Until `stop` resolves. It then tells the players, and returns once they have been told.
pub async fn run(listener: TcpListener, shared: &Shared, router: Router, stop: impl Future<Output = ()>) {
    let mut housekeeping = tokio::time::interval(Duration::from_secs(60));
    tokio::pin!(stop);
    loop {
        tokio::select! {
            () = &mut stop => break,
            _ = housekeeping.tick() => [&shared.joins, &shared.rejoins].iter().for_each(|rates| rates.retain_recent()),
            accepted = listener.accept() => match accepted {
                Ok((stream, from)) => admit(stream, from, shared, &router),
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
    let router = TowerToHyperService::new(router.clone());
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(shared.limits.hello_timeout.0).max_buf_size(16 * 1024);
    tokio::spawn(timeout(LONGEST_HTTP, http.serve_connection(TokioIo::new(stream), service).with_upgrades()));
}
