//! Requests to the boards and for the counters, which the page's own policy would not allow.

use std::error::Error;
use std::sync::mpsc::{self, Receiver};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use arcade::{HttpRequest, HttpResponse};
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::Bytes;
use hyper::{Request, header};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use rustls::{ClientConfig, RootCertStore};
use tokio::time::timeout;

use super::lock::lock;

/// That of a replay.
const LARGEST_BODY: usize = 2 << 20;
/// How long an app that is exiting waits for its last batch of counters.
const LAST_POST_WAIT: Duration = Duration::from_millis(500);

/// Its sender is dropped when that post is over.
static LAST_POST: Mutex<Option<Receiver<()>>> = Mutex::new(None);

static CLIENT: LazyLock<Client<HttpsConnector<HttpConnector>, Full<Bytes>>> = LazyLock::new(|| {
    let connector = HttpsConnectorBuilder::new().with_tls_config(tls()).https_or_http().enable_http1().build();
    Client::builder(TokioExecutor::new()).build(connector)
});

/// It trusts what the WebSocket does: the system's certificates, and Mozilla's for a phone that shows it none.
pub fn tls() -> ClientConfig {
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.into() };
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    #[allow(deprecated, reason = "this takes ring, as the WebSocket does; the other provider needs more to build")]
    ClientConfig::builder().with_root_certificates(roots).with_no_client_auth()
}

pub async fn fetch(request: HttpRequest) -> HttpResponse {
    let id = request.id;
    let answer = timeout(HttpRequest::TIMEOUT, exchange(request)).await.unwrap_or_else(|elapsed| Err(elapsed.into()));
    let answer = answer.inspect_err(|error| tracing::warn!(%error, "the boards cannot be reached"));
    let (status, body) = answer.unwrap_or_default();
    HttpResponse { id, status, body }
}

pub fn post(url: String, body: Vec<u8>) {
    let (in_flight, over) = mpsc::channel();
    *lock(&LAST_POST) = Some(over);
    tauri::async_runtime::spawn(async move {
        let request = HttpRequest { id: 0, method: "POST", url, authorization: None, body };
        timeout(HttpRequest::TIMEOUT, exchange(request)).await.ok();
        drop(in_flight);
    });
}

pub fn finish_posting() {
    if let Some(over) = lock(&LAST_POST).take() {
        over.recv_timeout(LAST_POST_WAIT).ok();
    }
}

async fn exchange(request: HttpRequest) -> Result<(u16, Vec<u8>), Box<dyn Error + Send + Sync>> {
    let mut head = Request::builder().method(request.method).uri(request.url);
    if let Some(authorization) = request.authorization {
        head = head.header(header::AUTHORIZATION, authorization);
    }
    let (head, body) = CLIENT.request(head.body(request.body.into())?).await?.into_parts();
    Ok((head.status.as_u16(), Limited::new(body, LARGEST_BODY).collect().await?.to_bytes().into()))
}
