//! Every emoji that a stage can have.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ts_rs::TS;

/// Codes store an emoji's place here, so a new one goes last, and none is ever taken out.
const PALETTE: &[&str] = &[
    "🍓", "🍌", "🍊", "🍒", "🍎", "💀", "🍐", "💩", "🐝", "🌼", "🌻", "🌷", "🌽", "🐣", "🫐", "🧨", "☠️", "🌟", "🍑",
    "📦", "🚀", "🍉", "🍇", "🐌", "🐛", "🍏", "🐚", "🍦", "🥥", "🍍", "🥭", "🐟", "🐬", "⭐", "🐢", "🏐", "💎", "🐠",
    "🐙", "🦀", "🥪", "🍞", "🧀", "🍅", "🍪", "🧁", "🍣", "🍚", "🍱", "🥒", "🦐", "🥓", "🥚", "🍳", "🥞", "🥛", "🧈",
    "🍯", "🍩", "🍭", "🍰", "🍲", "🥔", "🥕", "🧅", "🍄", "🌶️", "🍔", "🥩", "🍕", "🥗", "🥬", "🐀", "🌰", "🪲", "🦔",
    "🦋", "🧪", "🐸", "🌿", "👑", "🍁", "🦉", "❄️", "🧊", "🍬", "🔔", "🐧", "🎁", "⛸️", "☕", "🍫", "🌲", "🧤", "🧣",
    "🦭", "⛄", "🌕", "🪐", "☄️", "👽", "🛰️", "🔩", "🔋", "📡", "🛸", "🌍", "👾", "🥝",
];

/// One of the palette. Serialises as its character.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, TS)]
#[ts(type = "string", rename = "PaletteEmoji")]
pub struct Emoji(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Fruit,
    Gold,
    /// It bursts into small ones.
    Big,
    Small,
    /// If it gets away, that costs a heart.
    Friend,
    Spike,
    Dynamite,
    Parcel,
    Rocket,
    Snail,
    Firefly,
    Ice,
    Boss,
    /// Something of the boss's. Catching it hurts the boss, and letting it go heals it.
    Part,
}

impl Emoji {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..PALETTE.len() as u8).map(Self)
    }

    pub fn of(character: &str) -> Option<Self> {
        Self::all().find(|emoji| emoji.character() == character)
    }

    pub fn at(index: u8) -> Option<Self> {
        (usize::from(index) < PALETTE.len()).then_some(Self(index))
    }

    pub fn index(self) -> u8 {
        self.0
    }

    pub fn character(self) -> &'static str {
        PALETTE[usize::from(self.0)]
    }

    /// What it is without a mark.
    pub fn role(self) -> Role {
        match self.character() {
            "💀" | "☠️" | "💩" => Role::Spike,
            "🧨" => Role::Dynamite,
            "📦" => Role::Parcel,
            "🚀" => Role::Rocket,
            "🐌" => Role::Snail,
            "🪲" => Role::Firefly,
            "🧊" => Role::Ice,
            _ => Role::Fruit,
        }
    }
}

impl Role {
    pub fn is_bonus(self) -> bool {
        matches!(self, Self::Dynamite | Self::Parcel | Self::Rocket | Self::Snail | Self::Firefly | Self::Ice)
    }

    /// Catching it gives points.
    pub fn scores(self) -> bool {
        self != Self::Spike && !self.is_bonus()
    }
}

impl FromStr for Emoji {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        Self::of(word).ok_or_else(|| format!("“{word}” is not an emoji of the palette"))
    }
}

impl fmt::Display for Emoji {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.character())
    }
}

impl fmt::Debug for Emoji {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.character())
    }
}

impl Serialize for Emoji {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.character())
    }
}

impl<'de> Deserialize<'de> for Emoji {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
