//! The web game, from inside the binary.

use std::collections::HashMap;
use std::io::Write;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;

/// Tells the page that its rooms are at `ws`, beside it. It comes before any server that was named at build time.
const OUR_ROOMS: &str = r#"<head><meta name="server" content="ws">"#;
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; \
    connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'";

#[derive(rust_embed::Embed)]
#[folder = "../../dist/web"]
#[exclude = "assets/from-disk.js"]
#[allow_missing = true]
struct Built;

struct File {
    kind: String,
    plain: Bytes,
    /// Made once, so that a visitor never costs the rooms a tick.
    gzipped: Bytes,
}

impl File {
    fn new(kind: &str, plain: Vec<u8>) -> Self {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        let gzipped = encoder.write_all(&plain).and_then(|()| encoder.finish()).expect("memory takes any bytes");
        Self { kind: kind.into(), plain: plain.into(), gzipped: gzipped.into() }
    }
}

pub struct Site(HashMap<String, File>);

impl Site {
    pub fn load() -> Self {
        let mut files = HashMap::new();
        for (name, file) in Built::iter().filter_map(|name| Built::get(&name).map(|file| (name, file))) {
            let bytes = match &*name {
                "index.html" => String::from_utf8_lossy(&file.data).replacen("<head>", OUR_ROOMS, 1).into_bytes(),
                _ => file.data.into_owned(),
            };
            files.insert(format!("/{name}"), File::new(file.metadata.mimetype(), bytes));
        }
        if files.is_empty() {
            tracing::warn!("this build has no web game: make it with `cargo xtask build server`");
        }
        // The page looks here for Yandex's SDK.
        files.insert("/sdk.js".into(), File::new("text/javascript", Vec::new()));
        Self(files)
    }

    pub fn respond(&self, path: &str, request: &HeaderMap) -> Response {
        let Some(file) = self.0.get(if path == "/" { "/index.html" } else { path }) else {
            return (StatusCode::NOT_FOUND, "not found\n").into_response();
        };
        let accepted = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
        let takes_gzip = accepted.is_some_and(|list| list.split(',').any(|name| name.trim() == "gzip"));
        // An asset's name holds a hash of its contents.
        let cache = if path.starts_with("/assets/") { "max-age=31536000, immutable" } else { "no-cache" };
        let headers = [
            (header::CONTENT_TYPE, file.kind.as_str()),
            (header::CACHE_CONTROL, cache),
            (header::VARY, "accept-encoding"),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        let mut response = (headers, if takes_gzip { &file.gzipped } else { &file.plain }.clone()).into_response();
        if takes_gzip {
            response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        response
    }
}
