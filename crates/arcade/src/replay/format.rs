//! A replay as bytes. docs/replays.md describes the format.

use games::{Fingerprint, Seed, Tick};
use net::protocol::{decode, encode};
use serde::{Deserialize, Serialize};

use crate::cabinets::GameId;
use crate::calendar::{Day, Moment};

const MAGIC: &[u8; 4] = b"EMJR";
pub const VERSION: u8 = 1;
pub const LARGEST_FILE: usize = 2 << 20;
const HEADER: usize = MAGIC.len() + 1 + 4;
const CHECKSUM: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not an Emoji Arcade replay")]
    OtherKind,
    #[error("the replay is truncated")]
    Truncated,
    #[error("the replay has been altered or damaged")]
    Altered,
    #[error("the replay is from a newer version")]
    Newer,
    #[error("the file is larger than the 2 MiB that a replay may be")]
    TooLarge,
    #[error("the replay is longer than the limit for its game")]
    TooLong,
}

/// What can be said of a replay without playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub game: GameId,
    pub rules: u8,
    pub seed: Seed,
    pub ticks: Tick,
    pub score: u64,
    /// Of the final state. An online game has none, because only its server knew the state.
    pub fingerprint: Option<Fingerprint>,
    pub terms: Terms,
}

/// The circumstances of a run. They are its player's word, and playing it again cannot check them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub began: Moment,
    /// In percent.
    pub speed: u8,
    pub daily: Option<Day>,
}

impl Terms {
    pub fn is_slow(self) -> bool {
        self.speed < 100
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub label: Label,
    /// What happened, in the form that its game's cabinet reads.
    pub tape: Vec<u8>,
}

impl Replay {
    pub fn encode(&self) -> Vec<u8> {
        let label = encode(&self.label);
        let length = (label.len() + self.tape.len()) as u32;
        let mut bytes = [MAGIC, &[VERSION][..], &length.to_le_bytes(), &label, &self.tape].concat();
        bytes.extend(Fingerprint::of_bytes(&bytes).to_bytes());
        bytes
    }

    /// Checks all that can be checked without playing it.
    pub fn decode(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.is_empty() || !bytes.starts_with(&MAGIC[..bytes.len().min(MAGIC.len())]) {
            return Err(ReplayError::OtherKind);
        }
        if bytes.len() > LARGEST_FILE {
            return Err(ReplayError::TooLarge);
        }
        let [_, _, _, _, version, length @ ..] = *bytes.first_chunk::<HEADER>().ok_or(ReplayError::Truncated)?;
        if version > VERSION {
            return Err(ReplayError::Newer);
        }
        if ((bytes.len() - HEADER) as u64) < u64::from(u32::from_le_bytes(length)) + CHECKSUM as u64 {
            return Err(ReplayError::Truncated);
        }
        let (checked, checksum) = bytes.split_at(bytes.len() - CHECKSUM);
        if version != VERSION || Fingerprint::of_bytes(checked).to_bytes() != checksum {
            return Err(ReplayError::Altered);
        }

        let body = &checked[HEADER..];
        // The label starts with the game, and a game that this build lacks must have come later.
        decode::<GameId>(body.get(..1).ok_or(ReplayError::Altered)?).ok_or(ReplayError::Newer)?;
        let (label, tape) = postcard::take_from_bytes::<Label>(body).or(Err(ReplayError::Altered))?;
        let replay = Self { label, tape: tape.to_vec() };
        replay.check_limits().map(|()| replay)
    }

    pub(crate) fn check_limits(&self) -> Result<(), ReplayError> {
        let facts = self.label.game.facts();
        match self.label {
            Label { rules, .. } if rules > facts.newest_rules => Err(ReplayError::Newer),
            Label { ticks, .. } if ticks > facts.longest_replay * facts.ticks_per_second => Err(ReplayError::TooLong),
            Label { score, .. } if score > games::MAX_SCORE => Err(ReplayError::Altered),
            _ if self.tape.len() > LARGEST_FILE - 100 => Err(ReplayError::TooLarge),
            _ => Ok(()),
        }
    }
}
