//! The people of a match, which is a run for two to four at one device.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const MOST_PLAYERS: usize = 4;

/// One person of a match, from 0. The number also decides their colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Player(u8);

impl Player {
    pub const ALL: [Self; MOST_PLAYERS] = [Self(0), Self(1), Self(2), Self(3)];
    pub const FIRST: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for Player {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(index)).copied().ok_or("there is no such player")
    }
}

/// What a stronger player takes on. Each kind of match gives it a meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Handicap {
    #[default]
    None,
    Light,
    Heavy,
}

impl Handicap {
    pub const ALL: [Self; 3] = [Self::None, Self::Light, Self::Heavy];

    /// From 0, for none.
    pub fn level(self) -> usize {
        self as usize
    }

    /// After the heaviest comes none.
    pub fn next(self) -> Self {
        Self::ALL[(self.level() + 1) % Self::ALL.len()]
    }
}

/// The animal that stands for a player. No rule reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figure(u8);

impl Figure {
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    /// Replays store the order.
    const EMOJI: [&str; 8] = ["🐸", "🐷", "🦊", "🐙", "🐼", "🐯", "🐰", "🐵"];

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::ALL.len()
    }

    pub fn emoji(self) -> &'static str {
        Self::EMOJI[self.index()]
    }
}

/// Of the screen, as it is seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Corner {
    #[default]
    BottomLeft,
    TopLeft,
    TopRight,
    BottomRight,
}

impl Corner {
    pub const ALL: [Self; 4] = [Self::BottomLeft, Self::TopLeft, Self::TopRight, Self::BottomRight];

    pub fn is_top(self) -> bool {
        matches!(self, Self::TopLeft | Self::TopRight)
    }

    pub fn is_right(self) -> bool {
        matches!(self, Self::TopRight | Self::BottomRight)
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % Self::ALL.len()]
    }
}

/// What a player brings to a match. It is recorded as an input before the first tick, so a replay needs nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub figure: Figure,
    pub handicap: Handicap,
    /// The one that they sit nearest. No two players share it.
    pub corner: Corner,
}
