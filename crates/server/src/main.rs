use std::io;
use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;
use server::Limits;
use tokio::net::TcpListener;
use tokio::runtime::Builder;

/// Serves Emoji Arcade's web game at /, World's rooms at /ws, /healthz, and Prometheus figures at /metrics.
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
    #[command(flatten)]
    limits: Limits,
}

fn main() -> ExitCode {
    let options = Options::parse();
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_max_level(options.log_level)
        .with_writer(io::stderr)
        .init();
    match run(&options) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tracing::error!(%error, address = %options.listen, "cannot serve");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> io::Result<()> {
    let threads = options.threads.map_or_else(std::thread::available_parallelism, Ok)?.get();
    let mut builder = if threads == 1 { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    let runtime = builder.worker_threads(threads).enable_all().build()?;
    runtime.block_on(async {
        let (stop, listener) = (told_to_stop()?, TcpListener::bind(options.listen).await?);
        tracing::info!(url = format!("http://{}/", listener.local_addr()?), "listening");
        server::serve(listener, options.limits, stop).await;
        Ok(())
    })
}

#[cfg(unix)]
fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or_default() })
}
