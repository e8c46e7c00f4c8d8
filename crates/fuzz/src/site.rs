//! The input is a visitor's request to a server: its target, and then a header on each line.

use std::sync::LazyLock;

use http::{HeaderMap, HeaderName, HeaderValue, Uri};
use serde_json::json;
use server::readers::{Previews, forwarded_for, is_for_this_machine, privacy};

/// In a page with a preview: its own two, and one for each of the preview's.
const TAGS: usize = 11;

static PREVIEWS: LazyLock<Previews> = LazyLock::new(|| {
    let words = json!({
        "challenge": "", "beatMyScore": "", "tryThisStage": "", "invitation": "", "stage": "", "room": "",
        "names": { "catch": "Catch" }, "madeStages": [["", "Happy beach"]],
    });
    let words = json!({ "en": words, "ru": words }).to_string();
    Previews::new("<head></head>", words.as_bytes(), None).expect("the words are all there")
});

pub fn samples() -> Vec<Vec<u8>> {
    let made = format!("made={}&beat=9", String::from_utf8_lossy(&crate::stage::samples()[0]));
    let queries = [
        "game=catch&mode=rush&beat=12&seed=77v2",
        "game=catch&stage=12&lang=ru",
        "game=world&room=BCKMP&build=app",
        &made,
    ];
    let headers = [
        "host:localhost:7878",
        "host:[::1]:80\naccept-language:ja, ru-RU;q=0.9",
        "host:example.org\nx-forwarded-proto:https\nx-forwarded-for:192.0.2.1, [2001:db8::1]:443",
    ];
    queries.iter().zip(headers.iter().cycle()).map(|(query, headers)| format!("/?{query}\n{headers}").into()).collect()
}

pub fn exercise(bytes: &[u8]) -> bool {
    let mut lines = bytes.split(|&byte| byte == b'\n');
    let Some(Ok(uri)) = lines.next().map(Uri::try_from) else { return false };
    let headers = HeaderMap::from_iter(lines.take(100).filter_map(header));
    assert!(forwarded_for(&headers).is_none() || !is_for_this_machine(&headers), "a proxy's visitor is not local");
    privacy::respond(privacy::Kept::default(), &uri, &headers);

    let Some(page) = PREVIEWS.page(&uri, &headers) else { return false };
    assert_eq!(page.matches(['<', '>']).count(), 2 * TAGS, "a visitor's text stays text in {page}");
    true
}

fn header(line: &[u8]) -> Option<(HeaderName, HeaderValue)> {
    let (name, value) = line.split_at(line.iter().position(|&byte| byte == b':')?);
    Some((name.try_into().ok()?, value[1..].try_into().ok()?))
}
