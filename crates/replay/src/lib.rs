//! Replay files: writing them, reading every released version, and verifying them. docs/replays.md has the format.
//!
//! This needs only the rules, so that a server can check a score without the rest of the arcade.

mod format;
mod header;
mod script;
pub mod v1;
mod v2;
pub mod world;

use std::time::Duration;

pub use format::{LARGEST_FILE, VERSION};
use games::{FinalState, MAX_SCORE, Playback, Recording};
pub use header::{Conditions, Header};
pub use script::Script;
use serde::de::DeserializeOwned;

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

/// A replay file. It keeps the bytes that it was made from, so saving it again changes none of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    header: Header,
    file: Vec<u8>,
    tape_length: usize,
}

impl Replay {
    /// Writes it in the oldest version that can hold it, so that as many builds as possible can open it.
    pub fn new(header: Header, tape: &[u8]) -> Self {
        let file = match v1::Label::of(&header) {
            Some(label) => format::seal(v1::VERSION, &label.encode(), tape),
            None => format::seal(v2::VERSION, &v2::encode(&header), tape),
        };
        Self { header, file, tape_length: tape.len() }
    }

    /// Checks all that can be checked without playing it.
    pub fn decode(file: &[u8]) -> Result<Self, ReplayError> {
        let (header, tape) = match format::open(file)? {
            (v1::VERSION, body) => v1::decode(body)?,
            (v2::VERSION, body) => v2::decode(body)?,
            _ => return Err(ReplayError::Altered),
        };
        let replay = Self { header, file: file.to_vec(), tape_length: tape.len() };
        replay.check_limits().map(|()| replay)
    }

    /// A run that fails this still counts for its score, but cannot be kept as a replay.
    pub fn check_limits(&self) -> Result<(), ReplayError> {
        let Header { run, ticks, score, .. } = self.header;
        if ticks > run.mode.longest_replay * run.mode.ticks_per_second {
            Err(ReplayError::TooLong)
        } else if score > MAX_SCORE {
            Err(ReplayError::Altered)
        } else if self.file.len() > LARGEST_FILE {
            Err(ReplayError::TooLarge)
        } else {
            Ok(())
        }
    }

    /// Plays it to its end, and checks that it ends as its header says. For an online game that proves nothing.
    pub fn verify(&self) -> Result<(), ReplayError> {
        let Header { run, ticks, score, fingerprint, .. } = self.header;
        let holds = match run.mode.playback {
            Playback::FromSeed(play) => fingerprint.is_some_and(|fingerprint| {
                play(run.code(), ticks, self.tape()) == Some(FinalState { score, fingerprint })
            }),
            _ => world::Playback::new(self).is_some_and(|playback| playback.finish() == (score, fingerprint)),
        };
        if holds { Ok(()) } else { Err(ReplayError::Altered) }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.file
    }

    /// What happened, in the form that its mode's [`Playback`] reads.
    pub fn tape(&self) -> &[u8] {
        format::tape(&self.file, self.tape_length)
    }

    /// The inputs of a mode that plays back from its seed. `None` if the tape cannot be read as these.
    pub fn script<Input: DeserializeOwned>(&self) -> Option<Script<Input>> {
        Recording::from_tape(self.header.run.code(), self.header.ticks, self.tape()).map(Script::from)
    }

    pub fn length(&self) -> Duration {
        header::length(self.header.run.mode, self.header.ticks)
    }

    pub fn file_name(&self) -> String {
        format!("{}-{}.emojireplay", self.header.run.mode.key(), self.header.score)
    }
}
