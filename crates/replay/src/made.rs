//! The tape of a made stage: the stage's code, the card that the run began at, and then the inputs.

use games::catch::journey::made::CodeError;
use games::catch::journey::trial::Trial;
use games::catch::journey::{Input, Journey};
use games::{Recording, Run};

use crate::error::ReplayError;
use crate::header::Header;

pub struct Tape {
    pub trial: Trial,
    pub recording: Recording<Input>,
}

impl Tape {
    pub fn read(header: &Header, tape: &[u8]) -> Result<Self, ReplayError> {
        let (trial, inputs) = Trial::from_tape(tape)
            .map_err(|error| if error == CodeError::Newer { ReplayError::Newer } else { ReplayError::Altered })?;
        let recording = Recording::from_tape(header.run.code(), header.ticks, inputs);
        Ok(Self { recording: recording.filter(|_| trial.id() == header.run).ok_or(ReplayError::Altered)?, trial })
    }

    /// To its end.
    pub fn play(&self) -> Run<Journey> {
        self.trial.start().play(&self.recording)
    }
}
