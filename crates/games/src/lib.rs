//! The rules of every game. Nothing here reads a clock, a file or ambient randomness, so a seed and a list of inputs
//! give the same state on every machine.

pub mod catch;
mod dice;
pub mod flap;
mod frozen;
mod game;
mod mode;
mod run;
mod run_id;
pub mod world;

pub use dice::{Dice, Seed, Stream};
pub use game::{Game, MAX_SCORE, Outcome, Tick};
pub use mode::{Daily, Day, FinalState, GameId, Mode, Playback, daily_seed};
pub use run::{Fingerprint, Recording, Run, tape};
pub use run_id::{RunId, SeedCode};
