//! Fetches latest.json and an update's file. The plugin's own requests would take a body of any size.

use std::error::Error;
use std::time::Duration;

use reqwest::Client;
use tauri::Url;

use crate::native::http;

/// A line that is silent for this long has stalled.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone, Copy)]
pub struct Limit {
    bytes: u64,
    time: Duration,
}

pub const MANIFEST: Limit = Limit { bytes: 64 << 10, time: PATIENCE };
/// The largest is an AppImage, which has WebKit inside.
pub const PACKAGE: Limit = Limit { bytes: 256 << 20, time: Duration::from_secs(2 * 60 * 60) };

/// `None` if it is too large. The request has no header that tells of the app or the system, as the privacy statement
/// promises. `on_progress` is given each new percentage, if the server says how much there is.
pub async fn fetch(
    url: &Url,
    limit: Limit,
    on_progress: impl Fn(u8),
) -> Result<Option<Vec<u8>>, Box<dyn Error + Send + Sync>> {
    let client = Client::builder().tls_backend_preconfigured(http::tls()).https_only(true).referer(false);
    let client = client.connect_timeout(PATIENCE).read_timeout(PATIENCE).timeout(limit.time).build()?;
    let mut response = client.get(url.clone()).send().await?.error_for_status()?;
    let length = response.content_length().unwrap_or(0);
    if length > limit.bytes {
        return Ok(None);
    }
    let (mut body, mut percent) = (Vec::new(), 0);
    while let Some(chunk) = response.chunk().await? {
        let received = (body.len() + chunk.len()) as u64;
        if received > limit.bytes {
            return Ok(None);
        }
        body.extend_from_slice(&chunk);
        if let Some(next) = (100 * received).checked_div(length).filter(|&next| next > percent) {
            percent = next;
            on_progress(percent as u8);
        }
    }
    Ok(Some(body))
}
