//! World's rooms over WebSocket, with the boards and the web game beside them. docs/server.md is the manual.
#![cfg_attr(not(feature = "standalone"), allow(dead_code, reason = "the boards and the cluster use the rest"))]

mod accept;
#[cfg(feature = "standalone")]
pub mod boards;
#[cfg(feature = "standalone")]
mod clock;
#[cfg(feature = "standalone")]
mod cluster;
mod connection;
mod connection_limiter;
mod directory;
mod http;
mod limits;
mod link;
mod lobby;
mod lock;
mod metrics;
#[cfg(feature = "standalone")]
mod migrations;
#[cfg(feature = "standalone")]
mod pool;
#[cfg(feature = "standalone")]
pub mod program;
mod room_task;
mod routes;
mod seating;
mod shared;
mod site;
#[cfg(feature = "standalone")]
mod stats;
#[cfg(feature = "standalone")]
mod upload;
#[cfg(feature = "standalone")]
pub mod valkey;

/// What reads a visitor's request or an operator's file, for the fuzzer.
#[cfg(feature = "standalone")]
pub mod readers {
    pub use crate::boards::{export, ticket};
    pub use crate::routes::{forwarded_for, is_for_this_machine};
    pub use crate::site::previews::Previews;
    pub use crate::site::privacy;
}

use std::sync::Arc;

use axum::routing::get;
pub use limits::{Limits, Seconds};
use tokio::net::TcpListener;

use self::metrics::Metrics;
use self::shared::Shared;
use self::site::{Services, Site, privacy};

/// Serves rooms and the web game, with no boards, until `stop` resolves. It then tells the players, and returns once
/// they have been told.
pub async fn serve(listener: TcpListener, limits: Limits, stop: impl Future<Output = ()>) {
    let shared = Arc::new(Shared::new(limits, usize::MAX, Metrics::new()));
    let router = routes::router(&shared, get(routes::upgrade), Site::load(Services::default()).routes());
    let router = router.merge(privacy::router(privacy::Kept::default()));
    accept::run(listener, &shared, router, stop).await;
}
