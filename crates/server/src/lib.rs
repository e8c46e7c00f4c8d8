//! World's rooms over WebSocket, with the boards and the web game beside them. docs/server.md is the manual.
#![cfg_attr(not(feature = "standalone"), allow(dead_code, reason = "the boards and the cluster use the rest"))]

mod accept;
#[cfg(feature = "standalone")]
pub mod boards;
#[cfg(feature = "standalone")]
mod cluster;
mod connection;
mod connection_limiter;
mod directory;
mod hosted;
mod limits;
mod link;
mod lobby;
mod metrics;
#[cfg(feature = "standalone")]
pub mod program;
mod room_task;
mod routes;
mod site;
#[cfg(feature = "standalone")]
pub mod valkey;

use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::routing::get;
use governor::{DefaultKeyedRateLimiter, Quota};
pub use limits::{Limits, Seconds};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::connection_limiter::{Address, ConnectionLimiter};
use self::lobby::Lobby;
use self::metrics::Metrics;
use self::site::Site;

/// A browser opens up to six connections to load the page, besides its WebSocket and the one that it is replacing.
const CONNECTIONS_PER_PLAYER: usize = 8;
/// For each socket that an address may have.
const REJOINS_PER_MINUTE: u32 = 10;

struct Shared {
    limits: Limits,
    lobby: Lobby,
    /// TCP connections of any kind.
    connections: ConnectionLimiter,
    sockets: ConnectionLimiter,
    joins: DefaultKeyedRateLimiter<Address>,
    rejoins: DefaultKeyedRateLimiter<Address>,
    metrics: Metrics,
    /// No room opens, and a Party closes when its match has ended.
    draining: CancellationToken,
    shutdown: CancellationToken,
    /// The WebSockets, which a shutdown waits for.
    tasks: TaskTracker,
}

impl Shared {
    /// `open_files` is how many the process can spare for the connections that it accepts.
    fn new(limits: Limits, open_files: usize, metrics: Metrics) -> Self {
        let each = limits.max_connections_per_address;
        let rejoins = u32::try_from(each).unwrap_or(u32::MAX).saturating_mul(REJOINS_PER_MINUTE);
        let shutdown = CancellationToken::new();
        Self {
            limits,
            lobby: Lobby::new(limits),
            connections: ConnectionLimiter::new(
                limits.max_connections.saturating_mul(2).max(64).min(open_files),
                if limits.behind_proxy { usize::MAX } else { each.saturating_mul(CONNECTIONS_PER_PLAYER) },
            ),
            sockets: ConnectionLimiter::new(limits.max_connections, each),
            joins: DefaultKeyedRateLimiter::keyed(Quota::per_minute(limits.joins_per_minute)),
            rejoins: DefaultKeyedRateLimiter::keyed(Quota::per_minute(NonZeroU32::MIN.saturating_add(rejoins))),
            metrics,
            draining: shutdown.child_token(),
            shutdown,
            tasks: TaskTracker::new(),
        }
    }
}

/// Serves rooms and the web game, with no boards, until `stop` resolves. It then tells the players, and returns once
/// they have been told.
pub async fn serve(listener: TcpListener, limits: Limits, stop: impl Future<Output = ()>) {
    let shared = Arc::new(Shared::new(limits, usize::MAX, Metrics::new()));
    let router = routes::router(&shared, get(routes::upgrade), Site::load(false));
    accept::run(listener, &shared, router, stop).await;
}

/// A panic in one room must not lock the others out.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
