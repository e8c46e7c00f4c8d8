//! What version 1 hashes of a game of Classic. Released: nothing here may change.

use serde::Serialize;

use crate::flap::State;
use crate::frozen::{Freeze, as_is, hashed};
use crate::{Dice, Fingerprint};

mod live {
    pub(super) use crate::flap::classic::{Flap, Pipe};
    pub(super) use crate::flap::{BEHIND, Bird};
}

/// The digest covers the pipes that are less than this far past the left edge, however many more the game keeps.
const BEHIND: i32 = 2_000_000;
const _: () = assert!(live::BEHIND >= BEHIND, "the game must keep every pipe that the digest covers");

as_is!(State);

hashed! {
    struct Flap { dice: Dice, state: State, bird: Bird, pipes: Pipes, score: u64 }
    struct Bird { y: i32, speed: i32 }
    struct Pipe { x: i32, gap_top: i32 }
}

#[derive(Serialize)]
#[serde(transparent)]
struct Pipes(Vec<Pipe>);

impl Freeze<Vec<live::Pipe>> for Pipes {
    fn freeze(live: &Vec<live::Pipe>) -> Self {
        Self(live.iter().filter(|pipe| pipe.x > -BEHIND).map(Pipe::freeze).collect())
    }
}

pub fn digest(game: &live::Flap) -> Fingerprint {
    Fingerprint::of(&Flap::freeze(game))
}
