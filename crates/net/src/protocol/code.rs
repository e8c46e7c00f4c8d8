use std::fmt;

use serde::{Deserialize, Serialize};

const ALPHABET: &[u8] = RoomCode::SIGNS.as_bytes();
const LENGTH: u32 = RoomCode::LENGTH as u32;
const BASE: u32 = ALPHABET.len() as u32;

/// A room's name, short enough to read out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoomCode(u32);

impl RoomCode {
    /// No vowels, so that a code spells nothing, and nothing that looks like another sign.
    pub const SIGNS: &str = "BCDFGHJKMNPQRSTVWXZ23456789";
    pub const LENGTH: usize = 5;

    pub fn from_random(bits: u32) -> Self {
        Self(bits % BASE.pow(LENGTH))
    }

    /// Takes either case, and ignores spaces.
    pub fn parse(text: &str) -> Option<Self> {
        let signs = || text.bytes().filter(|sign| !sign.is_ascii_whitespace());
        let digit = |sign: u8| ALPHABET.iter().position(|&known| known == sign.to_ascii_uppercase());
        let add = |value: u32, sign: u8| Some(value * BASE + digit(sign)? as u32);
        (signs().count() == LENGTH as usize).then(|| signs().try_fold(0, add))?.map(Self)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |place: u32| char::from(ALPHABET[(self.0 / BASE.pow(place) % BASE) as usize]);
        f.write_str(&String::from_iter((0..LENGTH).rev().map(sign)))
    }
}

/// Gets a dropped player their figure back. It names its room, so any server can tell where it belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    pub room: RoomCode,
    pub secret: [u8; 16],
}
