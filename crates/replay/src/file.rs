use std::time::Duration;

use games::{FinalState, Game, MAX_SCORE, Playback, Recording};
use parts::{CatchJourneyMade, Part, World};
use serde::de::DeserializeOwned;

use crate::envelope::{self, LARGEST_FILE};
use crate::error::ReplayError;
use crate::header::Header;
use crate::script::Script;
use crate::{made, v1, v2, world};

/// A replay file. It keeps the bytes that it was made from, so saving it again changes none of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    header: Header,
    file: Vec<u8>,
    tape_length: usize,
}

impl Replay {
    /// Writes it in the newest version.
    pub fn new(header: Header, tape: &[u8]) -> Self {
        Self { header, file: envelope::seal(&v2::encode(&header), tape), tape_length: tape.len() }
    }

    /// Checks all that can be checked without playing it.
    pub fn decode(file: &[u8]) -> Result<Self, ReplayError> {
        let (header, tape) = match envelope::open(file)? {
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
            Playback::FromCheckpoint => World.run(|| {
                world::Playback::new(&self.header, self.tape())
                    .is_some_and(|playback| playback.finish() == (score, fingerprint))
            }),
            Playback::FromStage => CatchJourneyMade.run(|| {
                let run = made::Tape::read(&self.header, self.tape())?.play();
                Ok((run.game().score(), Some(run.fingerprint())) == (score, fingerprint))
            })?,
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
        envelope::tape(&self.file, self.tape_length)
    }

    /// The inputs of a mode that plays back from its seed. `None` if the tape cannot be read as these.
    pub fn script<Input: DeserializeOwned>(&self) -> Option<Script<Input>> {
        Recording::from_tape(self.header.run.code(), self.header.ticks, self.tape()).map(Script::from)
    }

    pub fn length(&self) -> Duration {
        let Header { run, ticks, .. } = self.header;
        Duration::from_micros((u64::from(ticks) * 1_000_000).div_ceil(run.mode.ticks_per_second.into()))
    }

    pub fn file_name(&self) -> String {
        format!("{}-{}.emojireplay", self.header.run.mode.key(), self.header.score)
    }
}
