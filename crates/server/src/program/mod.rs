//! `emoji-arcade-server`: its flags, and how it starts and stops.

mod log;
mod open_files;
mod signals;

use std::error::Error;
use std::io;
use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use axum::routing::get;
use clap::Parser;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Builder;

use self::log::Log;
use self::signals::Signals;
use crate::boards::store::{Sqlite, Store, Valkey};
use crate::boards::{BoardLimits, Boards};
use crate::cluster::{self, Cluster};
use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::shared::Shared;
use crate::site::Site;
use crate::{accept, routes};

/// A class that opens the page at once makes hundreds of connections before the first is accepted.
const BACKLOG: u32 = 1024;

/// Serves Emoji Arcade's web game at /, World's rooms at /ws, the boards at /boards, /healthz, /readyz, and Prometheus
/// figures at /metrics.
#[derive(Parser)]
#[command(name = "emoji-arcade-server", version)]
struct Options {
    /// Use 0.0.0.0:PORT to let other machines in. With port 0, the log says which was chosen.
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// Threads that run rooms [default: one per core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// One of error, warn, info and debug. Logs are lines of JSON on stderr.
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log_level: tracing::Level,
    /// Keep the boards in this folder, in SQLite. Without it they are lost when the server stops.
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    boards: BoardLimits,
    #[command(flatten)]
    cluster: cluster::Options,
}

pub fn main() -> ExitCode {
    let (options, mut metrics) = (Options::parse(), Metrics::new());
    let (log, address) = (Log::start(options.log_level, &mut metrics), options.listen);
    let outcome = run(options, metrics).inspect_err(|error| tracing::error!(%error, %address, "cannot serve"));
    log.flush();
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(options: Options, metrics: Metrics) -> Result<(), Box<dyn Error>> {
    let threads = options.threads.map_or_else(std::thread::available_parallelism, Ok)?.get();
    let mut builder = if threads == 1 { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    let runtime = builder.worker_threads(threads).enable_all().build()?;
    let outcome = runtime.block_on(serve(options, metrics));
    // Waiting would include any name that is still being looked up.
    runtime.shutdown_background();
    outcome
}

async fn serve(mut options: Options, mut metrics: Metrics) -> Result<(), Box<dyn Error>> {
    let (mut signals, listener) = (Signals::catch()?, listen(options.listen)?);
    let address = listener.local_addr()?;
    let cluster = Cluster::new(&options.cluster, address, &mut metrics)?;
    let store: Arc<dyn Store> = match &cluster {
        Some(cluster) => Arc::new(Valkey::new(cluster.valkey(), options.boards)),
        None => Arc::new(Sqlite::open(options.data.as_deref(), options.boards.max_board_bytes())?),
    };
    // Programs that start the server read its address from the first line.
    tracing::info!(url = format!("http://{address}/"), "listening");
    match (&cluster, &options.data) {
        (Some(_), None) => tracing::info!("boards are kept in Valkey"),
        (Some(_), Some(_)) => tracing::warn!("boards are kept in Valkey, so --data is not used"),
        (None, Some(folder)) => tracing::info!(folder = %folder.display(), "boards are kept in SQLite"),
        (None, None) => tracing::warn!("boards are kept in memory, and lost when the server stops: pass --data DIR"),
    }

    let boards = Boards::start(store.clone(), options.boards, &mut metrics);
    let open_files = open_files::fit(&mut options.limits, cluster.is_some());
    let shared = Arc::new(Shared::new(options.limits, open_files, metrics));
    let rooms = cluster.as_ref().map_or_else(|| get(routes::upgrade), Cluster::rooms);
    let router = routes::router(&shared, rooms, Site::load(true)).merge(boards.router());
    let Some(cluster) = cluster else {
        accept::run(listener, &shared, router, signals.next()).await;
        store.tidy_up();
        return Ok(());
    };

    cluster.join(&shared).await;
    let stop = async {
        signals.next().await;
        tokio::select! {
            () = cluster.drain(&shared) => {}
            () = signals.next() => {}
        }
        cluster.leave(&shared).await;
    };
    accept::run(listener, &shared, router, stop).await;
    Ok(())
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}
