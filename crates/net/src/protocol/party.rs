//! Protocol 2's messages for a Party room. The room sends only the inputs that it has played, and each client plays
//! them again under the same rules.

use games::world::party::Input;
use games::world::{Driver, Name, SEATS, Seat};
use games::{Seed, Tick};
use serde::{Deserialize, Serialize};

use super::{Token, decode, encode};
use crate::Number;

const WELCOME_TAG: u8 = 5;
const UPDATE_TAG: u8 = 6;
/// A client's whole message to start the match or ask for a rematch: the first tag that [`super::ToServer`] lacks.
pub const START: [u8; 1] = [4];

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

impl Welcome {
    pub fn encode(&self) -> Vec<u8> {
        encode(&(WELCOME_TAG, self))
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        decode(bytes.strip_prefix(&[WELCOME_TAG])?)
    }
}

impl Update {
    /// The message for one player, from an update that was encoded once for the whole room.
    pub fn message(ack: Number, encoded: &[u8]) -> Vec<u8> {
        super::with_ack(UPDATE_TAG, ack, encoded)
    }

    pub fn is_message(bytes: &[u8]) -> bool {
        bytes.first() == Some(&UPDATE_TAG)
    }

    /// With the last command that the room has dealt with.
    pub fn decode(bytes: &[u8]) -> Option<(Number, Self)> {
        decode(bytes.strip_prefix(&[UPDATE_TAG])?)
    }
}
