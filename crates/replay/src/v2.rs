//! Version 2, whose header is one line of JSON. A reader passes over keys that it does not know, so a new key needs no
//! new version unless an older build would play the run wrongly without it.

use games::{Day, Fingerprint, GameId, Seed, Tick};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::ReplayError;
use crate::header::{self, Conditions, Header};

pub const VERSION: u8 = 2;

#[derive(Serialize, Deserialize)]
struct Stored {
    game: String,
    mode: String,
    rules: u8,
    seed: Seed,
    ticks: Tick,
    score: u64,
    /// In hexadecimal, because many readers of JSON would round a number this large.
    fingerprint: Option<String>,
    began: u32,
    speed: u8,
    daily: Option<Day>,
}

pub fn encode(&Header { run, conditions, ticks, score, fingerprint }: &Header) -> Vec<u8> {
    let Conditions { began, speed, daily } = conditions;
    let stored = Stored {
        game: run.mode.game.name().into(),
        mode: run.mode.name.into(),
        rules: run.rules,
        seed: run.seed,
        ticks,
        score,
        fingerprint: fingerprint.map(|fingerprint| fingerprint.to_string()),
        began,
        speed,
        daily,
    };
    (serde_json::to_string(&stored).expect("a header is plain data") + "\n").into_bytes()
}

/// A body's header and tape.
pub fn decode(body: &[u8]) -> Result<(Header, &[u8]), ReplayError> {
    let end = body.iter().position(|&byte| byte == b'\n').ok_or(ReplayError::Altered)?;
    let line = str::from_utf8(&body[..end]).or(Err(ReplayError::Altered))?;
    let Stored { game, mode, rules, seed, ticks, score, fingerprint, began, speed, daily } =
        line.parse().and_then(|json: Value| Stored::deserialize(&json)).or(Err(ReplayError::Altered))?;

    let run = header::run_id(GameId::named(&game).and_then(|game| game.any_mode(&mode)), rules, seed)?;
    let hash = fingerprint.map(|digits| u64::from_str_radix(&digits, 16)).transpose().or(Err(ReplayError::Altered))?;
    let fingerprint = hash.map(|hash| Fingerprint::from_bytes(hash.to_le_bytes()));
    Ok((Header::new(run, Conditions { began, speed, daily }, ticks, score, fingerprint), &body[end + 1..]))
}
