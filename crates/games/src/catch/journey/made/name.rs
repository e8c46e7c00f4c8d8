use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Seed;

const WORDS: u8 = 24;

/// Two picked words, as their places in [`Name::FIRST`] and [`Name::SECOND`]. The page has them in each language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "(u8, u8)")]
#[ts(rename = "StageName")]
pub struct Name(u8, u8);

impl Name {
    /// Codes store a word's place, so neither list may be put in another order.
    pub const FIRST: [&str; WORDS as usize] = [
        "happy", "sunny", "windy", "snowy", "starry", "spooky", "sleepy", "silly", "speedy", "tiny", "giant", "golden",
        "magic", "secret", "wild", "brave", "sweet", "shiny", "cosy", "bouncy", "dizzy", "tricky", "lucky", "royal",
    ];
    pub const SECOND: [&str; WORDS as usize] = [
        "garden",
        "beach",
        "kitchen",
        "forest",
        "mountain",
        "planet",
        "island",
        "castle",
        "river",
        "jungle",
        "cave",
        "picnic",
        "party",
        "parade",
        "storm",
        "chase",
        "dance",
        "circus",
        "rainbow",
        "maze",
        "dream",
        "feast",
        "treasure",
        "adventure",
    ];

    pub fn new(first: u8, second: u8) -> Option<Self> {
        (first < WORDS && second < WORDS).then_some(Self(first, second))
    }

    /// Seeds that are next to each other differ in both words, and 576 in a row give every name.
    pub fn from_seed(seed: Seed) -> Self {
        let words = Seed::from(WORDS);
        let index = seed % (words * words) * 175 % (words * words);
        Self((index / words) as u8, (index % words) as u8)
    }

    pub fn first(self) -> u8 {
        self.0
    }

    pub fn second(self) -> u8 {
        self.1
    }

    /// In English.
    pub fn words(self) -> [&'static str; 2] {
        [Self::FIRST[usize::from(self.0)], Self::SECOND[usize::from(self.1)]]
    }
}

impl TryFrom<(u8, u8)> for Name {
    type Error = &'static str;

    fn try_from((first, second): (u8, u8)) -> Result<Self, Self::Error> {
        Self::new(first, second).ok_or("no such word")
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.words();
        write!(f, "{}{} {second}", first[..1].to_ascii_uppercase(), &first[1..])
    }
}
