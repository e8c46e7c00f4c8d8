//! What all of a server's connections and rooms share.

use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::connection_limiter::{Address, ConnectionLimiter};
use crate::limits::Limits;
use crate::lobby::Lobby;
use crate::metrics::Metrics;

/// A browser opens up to six connections to load the page, besides its WebSocket and the one that it is replacing.
const CONNECTIONS_PER_PLAYER: usize = 8;
/// For each socket that an address may have.
const REJOINS_PER_MINUTE: u32 = 10;

pub struct Shared {
    pub limits: Limits,
    pub lobby: Lobby,
    /// TCP connections of any kind.
    pub connections: ConnectionLimiter,
    pub sockets: ConnectionLimiter,
    pub joins: DefaultKeyedRateLimiter<Address>,
    pub rejoins: DefaultKeyedRateLimiter<Address>,
    pub metrics: Metrics,
    /// No room opens, and a Party closes when its match has ended.
    pub draining: CancellationToken,
    pub shutdown: CancellationToken,
    /// The connections, which a shutdown waits for.
    pub tasks: TaskTracker,
}

impl Shared {
    /// `open_files` is how many the process can spare for the connections that it accepts.
    pub fn new(limits: Limits, open_files: usize, metrics: Metrics) -> Self {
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
