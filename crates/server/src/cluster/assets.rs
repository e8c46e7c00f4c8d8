//! During an upgrade, a page from one build may ask any server for its assets. One that lacks them asks the others.

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::response::Response;
use axum::routing::{MethodRouter, get};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio::sync::Mutex;
use tokio::time::timeout;

use super::registry;
use super::relay::KEY_HEADER;
use crate::lock::lock;
use crate::shared::Shared;
use crate::site::{self, Site};
use crate::valkey::ValkeyLink;

/// To connect to another server, and have the start of its answer.
const PATIENCE: Duration = Duration::from_secs(2);
/// A page is taken to be loading until none of its files has been asked for in this time.
const LOADING: Duration = Duration::from_secs(10);

pub struct Assets {
    site: Site,
    valkey: ValkeyLink,
    /// The addresses of the servers with other builds, and when Valkey was asked for them.
    others: Mutex<(Instant, Vec<String>)>,
    last_served: std::sync::Mutex<Option<Instant>>,
}

impl Assets {
    pub fn new(site: Site, valkey: ValkeyLink) -> Arc<Self> {
        Arc::new(Self { site, valkey, others: Mutex::new((Instant::now(), Vec::new())), last_served: None.into() })
    }

    pub fn routes(self: &Arc<Self>) -> MethodRouter<Arc<Shared>> {
        let assets = self.clone();
        get(async move |request| assets.respond(request).await)
    }

    /// This may be the last server with that page's build.
    pub fn is_a_page_loading(&self) -> bool {
        lock(&self.last_served).is_some_and(|at| at.elapsed() < LOADING)
    }

    async fn respond(&self, request: Request) -> Response {
        let (method, path) = (request.method().clone(), request.uri().path().to_owned());
        let headers = request.headers().clone();
        let own = self.site.clone().respond(request).await;
        if own.status() != StatusCode::NOT_FOUND {
            *lock(&self.last_served) = Some(Instant::now());
        // A request that has been passed on is never passed on again.
        } else if site::is_asset(&path) && !headers.contains_key(KEY_HEADER) {
            for server in self.other_builds().await {
                if let Ok(Ok(found)) = timeout(PATIENCE, fetch(&server, &method, &path, &headers)).await
                    && found.status() == StatusCode::OK
                {
                    return found;
                }
            }
        }
        own
    }

    /// Never older than the call, as a server may have only just joined. Callers who wait share the next answer.
    async fn other_builds(&self) -> Vec<String> {
        let (wanted, mut others) = (Instant::now(), self.others.lock().await);
        if others.0 <= wanted {
            let asked = Instant::now();
            let found = registry::with_other_builds(&self.valkey, self.site.build()).await;
            *others = (asked, found.unwrap_or_else(|| std::mem::take(&mut others.1)));
        }
        others.1.clone()
    }
}

async fn fetch(
    server: &str,
    method: &Method,
    path: &str,
    asked: &HeaderMap,
) -> Result<Response, Box<dyn Error + Send + Sync>> {
    let mut request = Request::builder().method(method).uri(path).header(header::HOST, server).header(KEY_HEADER, "");
    for encodings in asked.get_all(header::ACCEPT_ENCODING) {
        request = request.header(header::ACCEPT_ENCODING, encodings);
    }
    let stream = TokioIo::new(TcpStream::connect(server).await?);
    let (mut sender, connection) = hyper::client::conn::http1::handshake(stream).await?;
    tokio::spawn(connection);
    let mut found = sender.send_request(request.body(Body::empty())?).await?;
    found.headers_mut().remove(header::CONNECTION);
    Ok(found.map(Body::new))
}
