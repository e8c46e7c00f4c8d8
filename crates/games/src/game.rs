use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::dice::Seed;
use crate::fingerprint::Fingerprint;

/// A count of a game's fixed steps.
pub type Tick = u32;

/// The largest integer that JavaScript holds exactly. No score passes it.
pub const MAX_SCORE: u64 = (1 << 53) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Lost,
    Won,
    /// The player ended a game that has no end of its own.
    Finished,
}

/// What an input does for the score. A board knows a copied run by the inputs that made its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputRole {
    /// It changes the score at once or not at all.
    MayScore,
    /// It leads to the points that follow it.
    Steers,
    /// It takes a lost run up again.
    Continues,
}

/// One mode's rules, and the state of one run under them. Its public fields are what a player can see. A [`crate::Run`]
/// lends it only to be read, so nothing but a recorded input changes it.
pub trait Game: Send + Sized + 'static {
    /// The numbers and pools of one rules version.
    type Tuning;
    /// What a player, a bot or a replay can do. Any value is safe to apply at any time.
    type Input: Copy + Send + Serialize + DeserializeOwned;
    /// Something that just happened and deserves a picture or a sound.
    type Event: Send;

    const TICKS_PER_SECOND: u32;
    /// One table per rules version, oldest first. A released entry never changes, so that old runs still replay.
    const RULES: &'static [Self::Tuning];

    /// Versions count from 1.
    fn rules(version: u8) -> Option<&'static Self::Tuning> {
        Self::RULES.get(usize::from(version).checked_sub(1)?)
    }

    fn newest_rules() -> &'static Self::Tuning {
        &Self::RULES[Self::RULES.len() - 1]
    }

    fn new(tuning: &'static Self::Tuning, seed: Seed) -> Self;
    fn apply(&mut self, input: Self::Input, events: &mut Vec<Self::Event>);
    /// Plays one tick. Not called while there is an outcome.
    fn step(&mut self, events: &mut Vec<Self::Event>);
    fn role(input: Self::Input) -> InputRole;
    fn score(&self) -> u64;
    fn outcome(&self) -> Option<Outcome>;
    /// A hash of the state, which a replay is checked against. What a released rules version hashes never changes.
    fn digest(&self) -> Fingerprint;
}

/// Work that suits any rules. [`crate::Mode::with_rules`] does it with one mode's.
pub trait WithRules {
    type Output;

    fn with<G: Game>(self) -> Self::Output;
}
