use boards::{Refusal, Refused, Secret};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::TS;

use crate::http::{HttpRequest, HttpResponse};

/// Why a request came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Trouble {
    Unreachable,
    /// The server keeps none.
    NoBoards,
    Refused(Refusal),
}

/// A request that has been made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Call(u32);

/// Makes requests of one server as one player, and holds the answers until they are asked for.
#[derive(Default)]
pub(super) struct Client {
    /// Its `Address::root`.
    server: String,
    player: Option<Secret>,
    /// The player's, but only while they send their runs there.
    pub secret: Option<Secret>,
    calls: u32,
    unsent: Vec<HttpRequest>,
    answers: Vec<HttpResponse>,
}

impl Client {
    /// Returns whether the server or the player is a new one.
    pub fn aim(&mut self, server: &str, secret: Option<Secret>, is_sending: bool) -> bool {
        let is_new = (server, secret) != (&self.server, self.player);
        (self.server, self.player, self.secret) = (server.into(), secret, secret.filter(|_| is_sending));
        is_new
    }

    pub fn call_as_player(&mut self, method: &'static str, path: &str, body: &[u8]) -> Call {
        self.call(method, path, self.secret, body)
    }

    pub fn call(&mut self, method: &'static str, path: &str, secret: Option<Secret>, body: &[u8]) -> Call {
        self.calls += 1;
        let (url, authorization) = (self.server.clone() + path, secret.map(|secret| format!("Bearer {secret}")));
        self.unsent.push(HttpRequest { id: self.calls, method, url, authorization, body: body.into() });
        Call(self.calls)
    }

    pub fn hear(&mut self, answer: HttpResponse) {
        self.answers.push(answer);
    }

    /// `None` until it has come.
    pub fn answer(&mut self, call: Call) -> Option<Result<Vec<u8>, Trouble>> {
        let index = self.answers.iter().position(|answer| answer.id == call.0)?;
        let HttpResponse { status, body, .. } = self.answers.swap_remove(index);
        Some(match status {
            200 => Ok(body),
            404 | 405 if read::<Refused>(&body).is_err() => Err(Trouble::NoBoards),
            _ => read(&body).and_then(|Refused { error, .. }| Err(Trouble::Refused(error))),
        })
    }

    /// Also drops the answers that nobody has asked for.
    pub fn take_requests(&mut self) -> Vec<HttpRequest> {
        self.answers.clear();
        std::mem::take(&mut self.unsent)
    }
}

/// What is not the JSON expected has come from something in between, such as a hotel's login page.
pub(super) fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Trouble> {
    str::from_utf8(body)
        .ok()
        .and_then(|text| T::deserialize(&text.parse::<Value>().ok()?).ok())
        .ok_or(Trouble::Unreachable)
}
