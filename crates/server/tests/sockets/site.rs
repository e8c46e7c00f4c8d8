//! The web game's files. `sdk.js` is the one that a build with no web game has too. Brotli needs a finished
//! web build, so tests/browser/compression.spec.ts tests that.

use super::*;
use crate::harness::http::{get, request};

#[tokio::test]
async fn a_file_that_has_not_changed_is_not_sent_again() {
    let server = Server::new().await;
    let first = get(server.0, "/sdk.js").await;
    assert_eq!((first.status, first.header("cache-control")), (200, Some("no-cache")));
    let tag = first.header("etag").unwrap();
    for (tags, status) in [(tag, 304), (&format!("\"old\", W/{tag}"), 304), ("\"old\"", 200)] {
        let answer = request(server.0, "GET /sdk.js", &[&format!("if-none-match: {tags}")], &[]).await;
        assert_eq!((answer.status, answer.header("vary")), (status, Some("accept-encoding")));
    }
}

#[tokio::test]
async fn a_file_is_compressed_for_whoever_takes_gzip_however_they_say_so() {
    let server = Server::new().await;
    let ways = [("gzip;q=1.0", true), ("br, GZIP", true), ("deflate;q=1, gzip;q=0.5", true), ("gzip;q=0", false)];
    for (accepted, is_gzip) in ways {
        let answer = request(server.0, "GET /sdk.js", &[&format!("accept-encoding: {accepted}")], &[]).await;
        assert_eq!(
            (answer.header("content-encoding"), answer.body.starts_with(&[0x1F, 0x8B])),
            (is_gzip.then_some("gzip"), is_gzip)
        );
        assert_eq!(answer.header("vary"), Some("accept-encoding"));
    }
}
