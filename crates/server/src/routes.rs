use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use axum::{Extension, Router};

use crate::connection::Connection;
use crate::connection_limiter::{Address, Permit};
use crate::shared::Shared;

/// A proxy that passes a request on adds at least one of these.
const PROXY_HEADERS: [&str; 4] = ["x-forwarded-for", "forwarded", "x-real-ip", "via"];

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

    /// Whether a request began on this machine. One that came through a proxy or a tunnel here did not.
    fn is_local(&self, headers: &HeaderMap) -> bool {
        self.ip.to_canonical().is_loopback() && is_for_this_machine(headers)
    }
}

/// No proxy has passed it on, and it names no other host.
pub fn is_for_this_machine(headers: &HeaderMap) -> bool {
    let is_loopback = |ip: IpAddr| ip.to_canonical().is_loopback();
    let names_loopback = |authority: Authority| {
        authority.host() == "localhost" || authority.host().trim_matches(['[', ']']).parse().is_ok_and(is_loopback)
    };
    !PROXY_HEADERS.iter().any(|&name| headers.contains_key(name))
        && headers.get(header::HOST).is_none_or(|host| Authority::try_from(host.as_bytes()).is_ok_and(names_loopback))
}

/// `rooms` answers at /ws, and `site` wherever nothing else does.
pub fn router(shared: &Arc<Shared>, rooms: MethodRouter<Arc<Shared>>, site: MethodRouter<Arc<Shared>>) -> Router {
    Router::new()
        .route("/ws", rooms)
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(readiness))
        .route("/metrics", get(local_metrics))
        .fallback(site)
        .with_state(shared.clone())
}

/// For a listener of its own, which answers whoever can reach it.
pub fn metrics_router(shared: &Arc<Shared>) -> Router {
    Router::new().route("/metrics", get(metrics)).with_state(shared.clone())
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
pub fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let last = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim();
    last.parse().map(|with_port: SocketAddr| with_port.ip()).or_else(|_| last.trim_matches(['[', ']']).parse()).ok()
}

async fn readiness(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    match shared.draining.is_cancelled() {
        true => (StatusCode::SERVICE_UNAVAILABLE, "draining\n"),
        false => (StatusCode::OK, "ok\n"),
    }
}

async fn local_metrics(shared: State<Arc<Shared>>, Extension(peer): Extension<Peer>, headers: HeaderMap) -> Response {
    match peer.is_local(&headers) {
        true => metrics(shared).await.into_response(),
        false => (StatusCode::NOT_FOUND, "not found\n").into_response(),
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
    use crate::connection_limiter::ConnectionLimiter;

    #[test]
    fn only_loopback_is_local() {
        let is_local = |ip: &str| {
            let ip: IpAddr = ip.parse().unwrap();
            let permit = Arc::new(ConnectionLimiter::new(1, 1).acquire(ip.into()).unwrap());
            Peer { ip, is_proxy: false, permit }.is_local(&HeaderMap::new())
        };
        assert_eq!(["127.0.0.1", "::1", "::ffff:127.0.0.1"].map(is_local), [true; 3]);
        assert_eq!(["192.0.2.7", "10.0.0.7", "2001:db8::7"].map(is_local), [false; 3]);
    }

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
