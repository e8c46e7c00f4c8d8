use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Fingerprint, Seed};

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

/// One game's rules.
pub trait Game: Serialize + Sized + 'static {
    /// The numbers and pools of one rules version.
    type Tuning;
    /// What a player, a bot or a replay can do. Any value is safe to apply at any time.
    type Input: Clone;
    /// Something that just happened and deserves a picture or a sound.
    type Event;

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
    fn score(&self) -> u64;
    fn outcome(&self) -> Option<Outcome>;

    /// A hash of the state, which a replay is checked against. The default covers whatever the game serialises, so a
    /// released game overrides it to hash the frozen form of the rules version that it runs under.
    fn digest(&self) -> Fingerprint {
        Fingerprint::of(self)
    }
}
