//! The web game, from inside the binary. tower-http serves it, from the files that this holds in memory.

mod encodings;
mod stored;

use std::collections::BTreeMap;
use std::future::{Ready, ready};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::body::Body;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use tower_http::services::ServeDir;
use tower_http::services::fs::Backend;

use self::stored::Stored;

/// Safari 15 and Chrome 96 know only `unsafe-eval` as leave to compile wasm. The page itself evaluates no text.
const POLICY: &str = "default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data:; \
    connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'";
/// `ServeDir` puts the dot before any relative path.
const ROOT: &str = "./site";

#[derive(rust_embed::Embed)]
#[folder = "../../dist/web"]
#[exclude = "assets/from-disk.js"]
#[allow_missing = true]
struct Built;

#[derive(Clone)]
pub struct Site(Arc<BTreeMap<PathBuf, Stored>>);

impl Site {
    pub fn load(has_boards: bool) -> Self {
        // This tells the page that its rooms are at `ws`, beside it. It comes before any server named at build time.
        // tools/brotli.ts makes the same change before it compresses the page.
        let head = format!(r#"<head><meta name="server" content="ws" data-boards="{has_boards}">"#);
        let mut files = BTreeMap::new();
        let mut add = |name: &str, plain: Vec<u8>, modified: SystemTime| {
            // The ETag is made of the time and the size, and two encodings of one file may have the same size.
            for (index, (suffix, bytes)) in (0..).zip(encodings::of(plain)) {
                let file = Stored::file(bytes, modified + Duration::from_micros(index));
                files.insert(Path::new(ROOT).join(format!("{name}{suffix}")), file);
            }
        };
        // The page looks here for Yandex's SDK.
        add("sdk.js", Vec::new(), SystemTime::UNIX_EPOCH);
        for (name, file) in Built::iter().filter_map(|name| Built::get(&name).map(|file| (name, file))) {
            // Two builds of a file may have the same size and second, so its hash goes into the nanoseconds.
            let [a, b, c, ..] = file.metadata.sha256_hash();
            let age = Duration::new(file.metadata.last_modified().unwrap_or(0), u32::from_le_bytes([a, b, c, 0]));
            let plain = match &*name {
                "index.html" => String::from_utf8_lossy(&file.data).replacen("<head>", &head, 1).into_bytes(),
                _ => file.data.into_owned(),
            };
            add(&name, plain, SystemTime::UNIX_EPOCH + age);
        }
        if !files.contains_key(&Path::new(ROOT).join("index.html")) {
            tracing::warn!("this build has no web game: make it with `cargo xtask build server`");
        }
        Self(Arc::new(files))
    }

    /// The same for servers that have the same assets.
    pub fn build(&self) -> String {
        let mut hasher = DefaultHasher::new();
        self.0.keys().for_each(|name| name.hash(&mut hasher));
        format!("{:016x}", hasher.finish())
    }

    pub fn routes<State: Clone + Send + Sync + 'static>(self) -> MethodRouter<State> {
        get(async move |request| self.respond(request).await)
    }

    pub async fn respond(self, request: Request) -> Response {
        let is_asset = is_asset(request.uri().path());
        let found = ServeDir::with_backend(ROOT, self).precompressed_br().precompressed_gzip().try_call(request).await;
        let Some(found) = found.ok().filter(|found| found.status() != StatusCode::NOT_FOUND) else {
            // The next build may have it.
            return (StatusCode::NOT_FOUND, [(header::CACHE_CONTROL, "no-store")], "not found\n").into_response();
        };
        let headers = [
            (header::CACHE_CONTROL, if is_asset { "max-age=31536000, immutable" } else { "no-cache" }),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            // `ServeDir` leaves this out of a 304.
            (header::VARY, "accept-encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        (headers, found.map(Body::new)).into_response()
    }
}

/// An asset's name holds a hash of its contents.
pub fn is_asset(path: &str) -> bool {
    path.starts_with("/assets/")
}

impl Backend for Site {
    type File = Stored;
    type Metadata = Stored;
    type OpenFuture = Ready<io::Result<Stored>>;
    type MetadataFuture = Self::OpenFuture;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        let root = || (path == Path::new(ROOT)).then(Stored::folder);
        ready(self.0.get(&path).cloned().or_else(root).ok_or(io::ErrorKind::NotFound.into()))
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        self.open(path)
    }
}
