//! What a Party room sends: only the inputs that it has played, which each client plays again under the same rules.

use games::world::party::{GameSet, Input, Strength};
use games::world::{Driver, Name, SEATS, Seat};
use games::{Seed, Tick};
use serde::{Deserialize, Serialize};

use super::code::Token;
use super::to_client::{Acked, ToClient};

/// The match so far follows it, as updates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    pub seat: Seat,
    pub token: Token,
    pub is_private: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Update {
    /// The room's ticks, through all of its matches. A batch of commands gives it back as `seen`.
    pub clock: Tick,
    /// The match starts again from this.
    pub opening: Option<Opening>,
    /// Those since the last update, each with the match's ticks before it.
    pub inputs: Vec<(Tick, Input)>,
    /// The match has been played this far.
    pub ticks: Tick,
    /// It is a piece of a long history, and more follows at once.
    pub is_partial: bool,
    /// Given before the first match, and after each.
    pub lobby: Option<Lobby>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    /// It counts the room's matches from 1. The wait for the first is 0.
    pub number: u32,
    pub rules: u8,
    pub seed: Seed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    pub occupants: [(Driver, Name); SEATS],
    /// Who has asked for the next match.
    pub ready: [bool; SEATS],
    /// The only one who may start it. With none, anybody may.
    pub starter: Option<Seat>,
    /// In seconds, once somebody has asked.
    pub starts_in: Option<u8>,
}

/// What a private room's next matches are played with. It follows the welcome, and comes again at each change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub games: GameSet,
    pub bots: Strength,
    /// The only one who may change them.
    pub chooser: Seat,
}

impl ToClient for Choices {
    const TAG: u8 = 9;
}

impl ToClient for Welcome {
    const TAG: u8 = 5;
}

impl ToClient for Acked<Update> {
    const TAG: u8 = 6;
}
