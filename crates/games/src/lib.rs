//! The rules of every game. Nothing here reads a clock, a file or ambient randomness, so a seed and a list of inputs
//! give the same state on every machine.

mod catalogue;
pub mod catch;
mod dice;
mod fingerprint;
pub mod flap;
mod frozen;
mod game;
mod mode;
mod mode_id;
mod players;
mod run;
mod run_id;
mod seed_code;
pub mod world;

pub use dice::{Dice, Seed, Stream};
pub use fingerprint::Fingerprint;
pub use game::{Game, InputRole, MAX_SCORE, Outcome, Tick, WithRules};
pub use mode::{Daily, Day, FinalState, Mode, Playback, Together, daily_seed};
pub use mode_id::{CatchMode, FlapMode, GameId, ModeId, WorldMode};
pub use players::{Corner, Entrant, Figure, Handicap, MOST_PLAYERS, Player};
pub use run::{Recording, Run, tape};
pub use run_id::RunId;
pub use seed_code::SeedCode;
