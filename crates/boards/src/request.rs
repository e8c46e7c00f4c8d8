use games::Day;
use serde::Deserialize;

use crate::secret::read_128_bits;
use crate::{Board, OWN_ENTRIES, Period, Refusal, Secret};

const DEFAULT_PAGE: u32 = 50;
const LARGEST_PAGE: u32 = 100;

/// What is asked of the boards over HTTP.
pub enum Request {
    Standings(Board, Page, Option<Secret>),
    /// An entry's file, by its day and its hash.
    Replay(Board, Day, u128),
    Ticket(Board, Secret),
    /// With its start ticket. The body is the replay.
    Entry(Board, Secret, String),
    Removal(Secret),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    pub offset: u32,
    pub limit: u32,
}

#[derive(Deserialize)]
struct Parameters {
    offset: Option<u32>,
    limit: Option<u32>,
    ticket: Option<String>,
}

impl Request {
    /// `target` is the path with its query, and `authorization` the value of that header.
    pub fn read(method: &str, target: &str, authorization: Option<&[u8]>) -> Result<Self, Refusal> {
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let (path, secret) = (path.trim_end_matches('/'), authorization.and_then(bearer).ok_or(Refusal::BadSecret));
        if (method, path) == ("DELETE", OWN_ENTRIES) {
            return Ok(Self::Removal(secret?));
        }
        let parts = Vec::from_iter(path.split('/'));
        let ["", "boards", game, mode, period, ref rest @ ..] = *parts else { return Err(Refusal::NoSuchBoard) };
        let board = Board::parse(game, mode, period)?;
        let Parameters { offset, limit, ticket } = serde_urlencoded::from_str(query).or(Err(Refusal::BadPage))?;
        match (method, rest, board.period) {
            ("GET" | "HEAD", [], _) => {
                let limit = Some(limit.unwrap_or(DEFAULT_PAGE)).filter(|limit| (1..=LARGEST_PAGE).contains(limit));
                let page = Page { offset: offset.unwrap_or(0), limit: limit.ok_or(Refusal::BadPage)? };
                Ok(Self::Standings(board, page, authorization.map(|_| secret).transpose()?))
            }
            ("GET" | "HEAD", [file], Period::Day(day)) => {
                let hash = file.strip_suffix(".emojireplay").and_then(read_128_bits);
                Ok(Self::Replay(board, day, hash.ok_or(Refusal::NoSuchEntry)?))
            }
            ("POST", ["tickets"], _) => Ok(Self::Ticket(board, secret?)),
            ("POST", [], _) => Ok(Self::Entry(board, secret?, ticket.unwrap_or_default())),
            _ => Err(Refusal::NoSuchEntry),
        }
    }
}

fn bearer(authorization: &[u8]) -> Option<Secret> {
    let (scheme, token) = str::from_utf8(authorization).ok()?.split_once(' ')?;
    Secret::parse(token.trim()).filter(|_| scheme.eq_ignore_ascii_case("bearer"))
}
