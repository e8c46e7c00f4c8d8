use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::bonus::Bonus;
use super::level::Level;

/// Tells one emoji in the air from every other of its run.
pub type FlightId = u32;

/// One per level. Neighbours differ in both colour and outline. Digests cover these characters, so only append.
const GOOD: [&str; Level::COUNT] = [
    "🍓", "🍌", "🥝", "🍇", "🍊", "🥦", "🌸", "🥕", "🫐", "🍉", "🌽", "🍒", "🥑", "🌻", "🍆", "🍐", "🌶️", "🥥", "🌷",
    "🍋", "🍄", "🥒", "🍑", "🪻", "🧄", "🍍", "🌹", "🥬", "🥔", "🍎", "🌼", "🫑", "🍠", "🥭", "🍀", "🌺", "🧅", "🍈",
    "🌰", "🍅", "🪷", "🫛", "🥜", "🍏", "🏵️", "🫒", "🍁", "🫚", "🌵", "💐", "🏆",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hazard {
    Skull,
    Crossbones,
    Poo,
}

impl Hazard {
    pub const ALL: [Self; 3] = [Self::Skull, Self::Crossbones, Self::Poo];
}

/// Serialises as its character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, TS)]
#[ts(type = "string")]
pub enum Emoji {
    /// The emoji that this level introduces.
    Good(Level),
    Bonus(Bonus),
    Bad(Hazard),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    Good,
    Bonus,
    Bad,
}

/// How much a good emoji does for the bar, next to the newest one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Worth {
    /// Under a quarter.
    Low,
    /// The two before the newest.
    High,
    Newest,
}

impl Worth {
    pub fn of(emoji: Level, now: Level) -> Self {
        match now.number().saturating_sub(emoji.number()) {
            0 => Self::Newest,
            1 | 2 => Self::High,
            _ => Self::Low,
        }
    }
}

impl Emoji {
    pub fn all() -> impl Iterator<Item = Self> {
        Level::all().map(Self::Good).chain(Bonus::ALL.map(Self::Bonus)).chain(Hazard::ALL.map(Self::Bad))
    }

    pub fn character(self) -> &'static str {
        match self {
            Self::Good(level) => GOOD[level.index()],
            Self::Bonus(Bonus::Dynamite) => "🧨",
            Self::Bonus(Bonus::Parcel) => "📦",
            Self::Bonus(Bonus::Rocket) => "🚀",
            Self::Bonus(Bonus::Snail) => "🐌",
            Self::Bad(Hazard::Skull) => "💀",
            Self::Bad(Hazard::Crossbones) => "☠️",
            Self::Bad(Hazard::Poo) => "💩",
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Good(_) => Kind::Good,
            Self::Bonus(_) => Kind::Bonus,
            Self::Bad(_) => Kind::Bad,
        }
    }

    /// Where emoji overlap, the higher layer is drawn on top and takes the press, so the better one is never hidden.
    pub fn layer(self) -> u8 {
        match self {
            Self::Bad(_) => 0,
            Self::Good(level) => level.number(),
            Self::Bonus(_) => Level::LAST.number() + 1,
        }
    }
}

impl Serialize for Emoji {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.character())
    }
}
