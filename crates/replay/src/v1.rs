//! Version 1, which is frozen. Its label is positional and names no mode, so it holds only the original modes.

use std::time::Duration;

use games::{Fingerprint, GameId, Seed, Tick};
use serde::{Deserialize, Serialize};

use crate::{Conditions, Header, ReplayError, format, header};

pub const VERSION: u8 = 1;

/// A [`Header`] as this version stores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub game: GameId,
    pub rules: u8,
    pub seed: Seed,
    pub ticks: Tick,
    pub score: u64,
    pub fingerprint: Option<Fingerprint>,
    pub terms: Conditions,
}

impl Label {
    /// `None` if this version cannot hold it.
    pub(crate) fn of(&Header { run, conditions, ticks, score, fingerprint }: &Header) -> Option<Self> {
        let (game, rules, seed) = (run.mode.game, run.rules, run.seed);
        run.mode.is_original().then_some(Self { game, rules, seed, ticks, score, fingerprint, terms: conditions })
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a label is plain data")
    }
}

/// A body's header and tape.
pub(crate) fn decode(body: &[u8]) -> Result<(Header, &[u8]), ReplayError> {
    // The label starts with the game, and a game that this build lacks must have come later.
    postcard::from_bytes::<GameId>(body.get(..1).ok_or(ReplayError::Altered)?).or(Err(ReplayError::Newer))?;
    let (label, tape) = postcard::take_from_bytes::<Label>(body).or(Err(ReplayError::Altered))?;
    let run = header::run_id(Some(label.game.original_mode()), label.rules, label.seed)?;
    Ok((Header::new(run, label.terms, label.ticks, label.score, label.fingerprint), tape))
}

/// A version 1 file as its parts, which can be edited. [`crate::Replay`] reads every version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub label: Label,
    pub tape: Vec<u8>,
}

impl Replay {
    pub fn encode(&self) -> Vec<u8> {
        format::seal(VERSION, &self.label.encode(), &self.tape)
    }

    /// Refuses, as [`ReplayError::Newer`], a run that this version cannot hold.
    pub fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        let replay = crate::Replay::decode(bytes)?;
        Ok(Self { label: Label::of(replay.header()).ok_or(ReplayError::Newer)?, tape: replay.tape().to_vec() })
    }

    pub fn verify(&self) -> Result<(), ReplayError> {
        crate::Replay::decode(&self.encode())?.verify()
    }

    pub fn length(&self) -> Duration {
        header::length(self.label.game.original_mode(), self.label.ticks)
    }
}
