use super::{Medal, Pipe, Tuning};
use crate::Dice;
use crate::flap::{Bird, State};

#[derive(Clone, Debug)]
pub struct Flap {
    pub tuning: &'static Tuning,
    pub(super) dice: Dice,
    pub state: State,
    pub bird: Bird,
    /// Left to right. Includes the next pair, which is still out of sight.
    pub pipes: Vec<Pipe>,
    pub(super) score: u64,
}

/// What a player can see.
impl Flap {
    /// Where the coming tick takes it. It may rise just out of sight, and no further: it is always back in a moment.
    pub fn next_bird(&self) -> Bird {
        let (bird, Tuning { radius, ground, .. }) = (self.tuning.air().carry(self.bird), self.tuning);
        Bird { y: bird.y.clamp(-radius, ground - radius), ..bird }
    }

    pub fn medal(&self) -> Option<Medal> {
        Medal::for_score(self.score)
    }
}
