use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use axum::{Extension, Router};

use crate::connection::Connection;
use crate::connection_limiter::{Address, Permit};
use crate::shared::Shared;
use crate::site::Site;

/// The other end of a TCP connection.
#[derive(Clone)]
pub struct Peer {
    pub ip: IpAddr,
    /// Its `X-Forwarded-For` is believed.
    pub is_proxy: bool,
    /// The connection counts against the limit until the last copy of this is dropped.
    pub permit: Arc<Permit>,
}

impl Peer {
    /// Whom a request is charged to.
    pub fn address(&self, headers: &HeaderMap) -> Address {
        self.is_proxy.then(|| forwarded_for(headers)).flatten().unwrap_or(self.ip).into()
    }
}

/// `rooms` answers at /ws.
pub fn router(shared: &Arc<Shared>, rooms: MethodRouter<Arc<Shared>>, site: Site) -> Router {
    Router::new()
        .route("/ws", rooms)
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(readiness))
        .route("/metrics", get(metrics))
        .fallback(get(async move |request| site.respond(request).await))
        .with_state(shared.clone())
}

pub async fn upgrade(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    take_socket(shared, peer, &headers, request, Connection::serve)
}

pub fn take_socket<Served: Future<Output = ()> + Send + 'static>(
    shared: Arc<Shared>,
    peer: Peer,
    headers: &HeaderMap,
    request: WebSocketUpgrade,
    serve: impl FnOnce(Connection) -> Served + Send + 'static,
) -> Response {
    let (address, largest, token) = (peer.address(headers), shared.limits.max_message_bytes, shared.tasks.token());
    // The default buffers are 128 kB each, which is more than a player's whole share of memory.
    let request = request.read_buffer_size(512).write_buffer_size(0).max_write_buffer_size(64 * 1024);
    request.max_message_size(largest).max_frame_size(largest).on_upgrade(move |socket| async move {
        serve(Connection::new(socket, address, shared)).await;
        drop((peer.permit, token));
    })
}

/// The last entry is our own proxy's word. Any before it came from the client. Some proxies add the port.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let last = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim();
    last.parse().map(|with_port: SocketAddr| with_port.ip()).or_else(|_| last.trim_matches(['[', ']']).parse()).ok()
}

async fn readiness(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    match shared.draining.is_cancelled() {
        true => (StatusCode::SERVICE_UNAVAILABLE, "draining\n"),
        false => (StatusCode::OK, "ok\n"),
    }
}

async fn metrics(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let (metrics, (rooms, players)) = (&shared.metrics, shared.lobby.counts());
    for (gauge, count) in
        [(&metrics.rooms, rooms), (&metrics.players, players), (&metrics.connections, shared.sockets.count())]
    {
        gauge.set(count as i64);
    }
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], metrics.text())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_may_have_a_port_or_brackets() {
        let read = |value: &str| {
            let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), value.parse().unwrap())]);
            forwarded_for(&headers).map(|ip| ip.to_string())
        };
        for value in ["192.0.2.7", "192.0.2.7:51234", "203.0.113.9:1, 192.0.2.7:2"] {
            assert_eq!(read(value).as_deref(), Some("192.0.2.7"), "{value}");
        }
        for value in ["2001:db8::7", "[2001:db8::7]", "[2001:db8::7]:443"] {
            assert_eq!(read(value).as_deref(), Some("2001:db8::7"), "{value}");
        }
        assert_eq!(read("unknown"), None);
    }
}
