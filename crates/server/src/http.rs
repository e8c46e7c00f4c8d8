//! HTTP on one connection. It lasts for as long as it makes progress.

use axum::Router;
use axum::http::Request;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_io_timeout::TimeoutWriter;
use tokio_util::sync::CancellationToken;

use crate::limits::Limits;
use crate::routes::Peer;

/// At `shutdown`, a response that has begun is finished.
pub async fn serve(stream: TcpStream, peer: Peer, router: Router, limits: Limits, shutdown: CancellationToken) {
    // A proxy keeps a few connections for all its clients, and fails a request if one closes as it is reused. Browsers
    // keep many, and try again.
    let Limits { hello_timeout, idle_timeout, .. } = limits;
    let may_be_proxy = peer.is_proxy || peer.ip.to_canonical().is_loopback();
    let longest_idle = if may_be_proxy { idle_timeout.0 } else { hello_timeout.0 };
    if peer.is_proxy
        && !matches!(shutdown.run_until_cancelled(timeout(longest_idle, stream.peek(&mut [0]))).await, Some(Ok(_)))
    {
        return;
    }

    let (router, has_asked) = (TowerToHyperService::new(router), CancellationToken::new());
    let asked = has_asked.clone();
    let service = service_fn(move |mut request: Request<_>| {
        asked.cancel();
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(idle_timeout.0));
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(longest_idle).max_buf_size(16 * 1024);
    let connection = http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades();
    tokio::pin!(connection);
    tokio::select! {
        _ = &mut connection => {}
        Err(_) = timeout(hello_timeout.0, has_asked.cancelled()) => {}
        () = shutdown.cancelled() => {
            connection.as_mut().graceful_shutdown();
            connection.await.ok();
        }
    }
}
