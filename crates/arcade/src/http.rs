//! Requests for the shell to make of the server's boards.

use std::time::Duration;

/// The shell answers it with [`crate::Arcade::fetched`], whatever happens, within [`HttpRequest::TIMEOUT`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HttpRequest {
    pub id: u32,
    pub method: &'static str,
    pub url: String,
    /// The value of that header.
    pub authorization: Option<String>,
    pub body: Vec<u8>,
}

impl HttpRequest {
    pub const TIMEOUT: Duration = Duration::from_secs(20);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HttpResponse {
    /// That of the request.
    pub id: u32,
    /// 0 if there was no answer.
    pub status: u16,
    pub body: Vec<u8>,
}
