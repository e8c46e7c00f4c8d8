use games::{Day, Fingerprint, Mode, RunId, Tick};

use crate::error::ReplayError;

/// What can be said of a replay without playing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub run: RunId,
    pub conditions: Conditions,
    pub ticks: Tick,
    pub score: u64,
    /// Of the final state. An online game has none, because only its server knew the state.
    pub fingerprint: Option<Fingerprint>,
}

impl Header {
    pub fn new(run: RunId, conditions: Conditions, ticks: Tick, score: u64, fingerprint: Option<Fingerprint>) -> Self {
        Self { run, conditions, ticks, score, fingerprint }
    }
}

/// When and how a run was played. Verifying cannot check these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conditions {
    /// In seconds since the start of 1970.
    pub began: u32,
    /// In percent.
    pub speed: u8,
    pub daily: Option<Day>,
}

impl Conditions {
    pub fn is_slow(self) -> bool {
        self.speed < 100
    }
}

/// A mode or rules that this build lacks must have come with a later one.
pub(crate) fn run_id(mode: Option<&'static Mode>, rules: u8, seed: u32) -> Result<RunId, ReplayError> {
    let error = if rules == 0 { ReplayError::Altered } else { ReplayError::Newer };
    mode.and_then(|mode| RunId::under(mode, rules, seed)).ok_or(error)
}
