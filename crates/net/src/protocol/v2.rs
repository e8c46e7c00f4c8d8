//! Protocol 2, whose hello and welcome name World's rules, which tells what each seat wears, and which has
//! [compact updates](super::CompactUpdate) and [Party rooms](super::party). Every other message is as in version 1.

use games::Tick;
use serde::{Deserialize, Serialize};

use super::{Attire, Attires, CROWDED_INTERVAL, HELLO_TAG, INTERVAL, JoinRequest, decode, encode};

pub const VERSION: u16 = 2;
/// The first tag that [`super::ToClient`] does not use, so the two welcomes cannot be confused.
const WELCOME_TAG: u8 = 3;
const DRESSED_TAG: u8 = 4;
const PACE_TAG: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub request: JoinRequest,
    /// The client knows every version of World's rules from 1 to this.
    pub newest_rules: u8,
    pub attire: Attire,
    /// The same for Party's rules. With 0 it is never seated in a Party.
    pub newest_party_rules: u8,
    /// A public or a new room is to be a Party. A code or a token leads to its own room's mode.
    pub wants_party: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    /// The version of World's rules that the room runs.
    pub rules: u8,
    pub welcome: super::Welcome,
}

/// What each seat wears from now on. A welcome means that all wear the default, until one of these says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dressed(pub Attires);

/// How often messages go each way from now on. A welcome means that the server is not crowded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    pub is_crowded: bool,
}

impl Pace {
    /// Ticks from one update to the next, and commands in a batch.
    pub fn interval(self) -> Tick {
        if self.is_crowded { CROWDED_INTERVAL } else { INTERVAL }
    }

    pub fn encode(self) -> Vec<u8> {
        encode(&(PACE_TAG, self.is_crowded))
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        decode(bytes.strip_prefix(&[PACE_TAG])?).map(|is_crowded| Self { is_crowded })
    }
}

impl Hello {
    pub fn encode(&self) -> Vec<u8> {
        encode(&(HELLO_TAG, VERSION, self))
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (HELLO_TAG, VERSION, hello) = decode(bytes)? else { return None };
        Some(hello)
    }
}

impl Welcome {
    pub fn encode(&self) -> Vec<u8> {
        encode(&(WELCOME_TAG, self))
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        decode(bytes.strip_prefix(&[WELCOME_TAG])?)
    }
}

impl Dressed {
    pub fn encode(&self) -> Vec<u8> {
        encode(&(DRESSED_TAG, self.0))
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        decode(bytes.strip_prefix(&[DRESSED_TAG])?).map(Self)
    }
}
