//! The mode in which made stages are played. A run carries its stage, and so does its tape.

use super::made::{CodeError, Made};
use super::{Card, Journey};
use crate::{CatchMode, Mode, ModeId, Playback, Run, RunId};

pub static MODE: Mode = Mode {
    playback: Playback::FromStage,
    longest_replay: 3 * 60,
    can_lose_points: true,
    ..Mode::of::<Journey>(ModeId::Catch(CatchMode::Made), "made")
};

/// A made stage, and where in it a run begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    made: Made,
    from: Option<Card>,
}

impl Trial {
    /// It is played from its start unless it has the card.
    pub fn new(made: Made, from: Option<Card>) -> Self {
        Self { from: from.filter(|card| card.put_first(made.stage.clone()).is_some()), made }
    }

    pub fn made(&self) -> &Made {
        &self.made
    }

    pub fn id(&self) -> RunId {
        RunId { mode: &MODE, rules: self.made.rules, seed: self.made.stage.seed }
    }

    pub fn start(&self) -> Run<Journey> {
        let whole = || self.made.stage.clone();
        let stage = self.from.and_then(|card| card.put_first(whole())).unwrap_or_else(whole);
        Run::of(Made { stage, ..self.made }.game(), self.id().code())
    }

    /// The stage with the marks that this run of it sets. `None` unless that was a clear from the start.
    pub fn proved_by(&self, run: &Run<Journey>) -> Option<Made> {
        self.made.with_marks_from(run.game()).filter(|_| self.from.is_none())
    }

    /// What a tape has before its inputs.
    pub fn prologue(&self) -> Vec<u8> {
        postcard::to_allocvec(&(self.made.code(), self.from)).expect("a code and a card are plain data")
    }

    /// Returns the rest of the tape too.
    pub fn from_tape(tape: &[u8]) -> Result<(Self, &[u8]), CodeError> {
        let ((code, from), inputs) = postcard::take_from_bytes(tape).or(Err(CodeError::Altered))?;
        let trial = Self::new(Made::from_code(code)?, from);
        if trial.from == from { Ok((trial, inputs)) } else { Err(CodeError::Altered) }
    }
}
