//! Version 1, which is only read. Its header is positional and names no mode, so it holds each game's original one.

use games::{Day, Fingerprint, GameId, Seed, Tick};
use serde::Deserialize;

use crate::error::ReplayError;
use crate::header::{self, Conditions, Header};

pub const VERSION: u8 = 1;

#[derive(Deserialize)]
struct Stored {
    game: GameId,
    rules: u8,
    seed: Seed,
    ticks: Tick,
    score: u64,
    fingerprint: Option<Fingerprint>,
    began: u32,
    speed: u8,
    daily: Option<Day>,
}

/// A body's header and tape.
pub fn decode(body: &[u8]) -> Result<(Header, &[u8]), ReplayError> {
    // The header starts with the game, and a game that this build lacks must have come later.
    postcard::from_bytes::<GameId>(body.get(..1).ok_or(ReplayError::Altered)?).or(Err(ReplayError::Newer))?;
    let (Stored { game, rules, seed, ticks, score, fingerprint, began, speed, daily }, tape) =
        postcard::take_from_bytes(body).or(Err(ReplayError::Altered))?;
    let run = header::run_id(Some(game.original_mode()), rules, seed)?;
    Ok((Header::new(run, Conditions { began, speed, daily }, ticks, score, fingerprint), tape))
}
