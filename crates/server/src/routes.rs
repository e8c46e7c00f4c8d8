use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};

use crate::connection_limiter::Permit;
use crate::site::Site;
use crate::{Shared, connection};

/// The other end of a TCP connection. It counts against the limit until the last copy of this is dropped.
#[derive(Clone)]
pub struct Peer {
    pub ip: IpAddr,
    pub _permit: Arc<Permit>,
}

pub fn router(shared: Arc<Shared>, site: Site) -> Router {
    let site = Arc::new(site);
    Router::new()
        .route("/ws", get(upgrade))
        .route("/healthz", get("ok\n"))
        .route("/metrics", get(metrics))
        .fallback(get(async move |uri: Uri, headers: HeaderMap| site.respond(uri.path(), &headers)))
        .with_state(shared)
}

async fn upgrade(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    let address = shared.limits.behind_proxy.then(|| forwarded_for(&headers)).flatten().unwrap_or(peer.ip);
    let (largest, token) = (shared.limits.max_message_bytes, shared.tasks.token());
    // The default buffers are 128 kB each, which is more than a player's whole share of memory.
    let request = request.read_buffer_size(512).write_buffer_size(0).max_write_buffer_size(64 * 1024);
    request.max_message_size(largest).max_frame_size(largest).on_upgrade(async move |socket| {
        connection::serve(socket, address.into(), shared).await;
        drop((peer, token));
    })
}

/// The last entry is our own proxy's word. Any before it came from the client.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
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
