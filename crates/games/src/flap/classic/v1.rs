//! What version 1 hashes of a game of Classic. Released: nothing here may change.

use super::Flap;
use crate::{Fingerprint, flap};

/// The digest covers the pipes that are less than this far past the left edge, however many more the game keeps.
const BEHIND: i32 = 2_000_000;
const _: () = assert!(flap::BEHIND >= BEHIND, "the game must keep every pipe that the digest covers");

pub fn digest(game: &Flap) -> Fingerprint {
    let pipes = game.pipes.iter().filter(|pipe| pipe.x > -BEHIND).map(|pipe| (pipe.x, pipe.gap_top));
    Fingerprint::of(&(&game.dice, game.state, game.bird.y, game.bird.speed, Vec::from_iter(pipes), game.score))
}
