//! What a messenger shows for a link to a challenge, a room or a made stage: Open Graph tags in the page's head.

mod link;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeMap;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri, header};
use html_escape::encode_double_quoted_attribute;

use self::link::Link;
use self::words::Words;
use super::language;

/// Where the pictures are served.
const FOLDER: &str = "previews/";
const TAG: &str = r#"<meta property="og:"#;

/// The app does without them: it hosts on a home network, which a messenger's servers cannot reach.
#[derive(rust_embed::Embed)]
#[folder = "../../dist/previews"]
#[allow_missing = true]
#[cfg_attr(not(feature = "standalone"), exclude = "*")]
struct Built;

/// Each by its path in the site.
pub fn pictures() -> impl Iterator<Item = (String, rust_embed::EmbeddedFile)> {
    let names = Built::iter().filter(|name| name.ends_with(".png"));
    names.filter_map(|name| Some((format!("{FOLDER}{name}"), Built::get(&name)?)))
}

pub struct Previews {
    /// The page on each side of where the tags go. It has lost its own, which are for the game as a whole.
    page: [String; 2],
    /// By the language's code.
    words: BTreeMap<String, Words>,
    site: Option<&'static str>,
}

impl Previews {
    /// `None` in the app, and for a draft of the web game.
    pub fn load(page: &str) -> Option<Self> {
        Self::new(page, &Built::get("words.json")?.data, brand::SITE)
    }

    pub fn new(page: &str, words: &[u8], site: Option<&'static str>) -> Option<Self> {
        let (head, rest) = page.split_at(page.find("</head>")?);
        let head = head.split_inclusive('>').filter(|tag| !tag.trim_start().starts_with(TAG)).collect();
        let words = serde_json::from_slice(words).inspect_err(|error| tracing::warn!(%error, "links have no previews"));
        Some(Self { page: [head, rest.into()], words: words.ok()?, site })
    }

    /// The page with its tags, if the request is for one of the game's links.
    pub fn page(&self, uri: &Uri, headers: &HeaderMap) -> Option<String> {
        let link = Link::read(uri.query().filter(|_| matches!(uri.path(), "/" | "/index.html"))?)?;
        let language = language::preferred(None, headers).code();
        let (words, site) = (self.words.get(language)?, self.site.map_or_else(|| own_address(headers), String::from));
        let tags = [
            ("type", "website"),
            ("site_name", brand::name_in(language)),
            ("title", &words.title(&link)),
            ("description", words.description(&link)),
            ("url", &format!("{site}?{}", link.query())),
            ("image", &format!("{site}{FOLDER}{}", link.picture())),
            ("image:width", "1200"),
            ("image:height", "630"),
        ]
        .map(|(name, text)| format!(r#"{TAG}{name}" content="{}">"#, encode_double_quoted_attribute(text.trim())));
        let [head, rest] = &self.page;
        Some(format!(r#"{head}{}<meta name="twitter:card" content="summary_large_image">{rest}"#, tags.concat()))
    }
}

/// As the visitor wrote it. Only they get the answer, so a false header misleads nobody else.
fn own_address(headers: &HeaderMap) -> String {
    let is_secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme.as_bytes().starts_with(b"https"));
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    host.map_or_else(|| "/".into(), |host| format!("{}://{host}/", if is_secure { "https" } else { "http" }))
}
