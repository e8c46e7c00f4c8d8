//! The web game, from inside the binary. tower-http serves it, from the files that this holds in memory.

mod encodings;
mod files;
mod language;
pub mod previews;
pub mod privacy;
mod stored;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::body::Body;
use axum::extract::Request;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use tower_http::services::ServeDir;

use self::files::{Files, ROOT};
use self::previews::Previews;

/// Safari 15.1 and Chrome 96 know only `unsafe-eval` as leave to compile wasm. The page itself evaluates no text.
const POLICY: &str = "default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data:; \
    connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'";
const PAGE: &str = "index.html";

#[derive(rust_embed::Embed)]
#[folder = "../../dist/web"]
#[exclude = "assets/from-disk.js"]
#[allow_missing = true]
struct Built;

/// What a server has besides rooms. Its page is told.
#[derive(Clone, Copy, Default)]
pub struct Services {
    pub boards: bool,
    pub stats: bool,
}

#[derive(Clone)]
pub struct Site {
    files: Files,
    previews: Option<Arc<Previews>>,
    /// When the page was built, since 1970.
    page_second: u64,
}

impl Site {
    pub fn load(Services { boards, stats }: Services) -> Self {
        // This tells the page that its rooms are at `ws`, beside it. It comes before any server named at build time.
        // tools/brotli.ts makes the same change before it compresses the page.
        let head = format!(r#"<head><meta name="server" content="ws" data-boards="{boards}" data-stats="{stats}">"#);
        let (mut files, mut page) = (Files::default(), None);
        // The page looks here for Yandex's SDK.
        files.add("sdk.js", encodings::of(Vec::new()), SystemTime::UNIX_EPOCH);
        let built = Built::iter().filter_map(|name| Built::get(&name).map(|file| (name.into_owned(), file)));
        for (name, file) in built.chain(previews::pictures()) {
            let [mut a, b, c, ..] = file.metadata.sha256_hash();
            let (second, mut plain) = (file.metadata.last_modified().unwrap_or(0), file.data.into_owned());
            if name == PAGE {
                // So that a browser which has the page learns when `--stats` comes or goes.
                a ^= u8::from(stats);
                let text = String::from_utf8_lossy(&plain).replacen("<head>", &head, 1);
                (page, plain) = (Some((Previews::load(&text), second)), text.into_bytes());
            }
            files.add(&name, encodings::of(plain), modified(second, [a, b, c]));
        }
        let (previews, page_second) = page.unwrap_or_else(|| {
            tracing::warn!("this build has no web game: make it with `cargo xtask build server`");
            (None, 0)
        });
        Self { files, previews: previews.map(Arc::new), page_second }
    }

    /// The same for servers that have the same assets.
    pub fn build(&self) -> String {
        let mut hasher = DefaultHasher::new();
        self.files.paths().for_each(|name| name.hash(&mut hasher));
        format!("{:016x}", hasher.finish())
    }

    pub fn routes<State: Clone + Send + Sync + 'static>(self) -> MethodRouter<State> {
        get(async move |request| self.respond(request).await)
    }

    pub async fn respond(self, request: Request) -> Response {
        let is_asset = is_asset(request.uri().path());
        let (files, varies_by) = match self.page_for_link(&request) {
            Some(page) => (page, "accept-encoding, accept-language, x-forwarded-proto"),
            None => (self.files, "accept-encoding"),
        };
        let found = ServeDir::with_backend(ROOT, files).precompressed_br().precompressed_gzip().try_call(request).await;
        let Some(found) = found.ok().filter(|found| found.status() != StatusCode::NOT_FOUND) else {
            // The next build may have it.
            return (StatusCode::NOT_FOUND, [(header::CACHE_CONTROL, "no-store")], "not found\n").into_response();
        };
        let headers = [
            (header::CACHE_CONTROL, if is_asset { "max-age=31536000, immutable" } else { "no-cache" }),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            // `ServeDir` leaves this out of a 304.
            (header::VARY, varies_by),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        (headers, found.map(Body::new)).into_response()
    }

    /// A folder with only the page in it, which has the link's preview.
    fn page_for_link(&self, request: &Request) -> Option<Files> {
        let page = self.previews.as_ref()?.page(request.uri(), request.headers())?;
        let (mut files, mut hasher) = (Files::default(), DefaultHasher::new());
        page.hash(&mut hasher);
        let [a, b, c, ..] = hasher.finish().to_le_bytes();
        files.add(PAGE, encodings::in_a_hurry(page.into_bytes()), modified(self.page_second, [a, b, c]));
        Some(files)
    }
}

/// Two versions of a file may have the same size and second, so some of its hash goes into the nanoseconds.
fn modified(second: u64, [a, b, c]: [u8; 3]) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::new(second, u32::from_le_bytes([a, b, c, 0]))
}

/// An asset's name holds a hash of its contents.
pub fn is_asset(path: &str) -> bool {
    path.starts_with("/assets/")
}
