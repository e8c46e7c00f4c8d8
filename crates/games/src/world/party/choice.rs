//! What the players may choose before a match. Any value is safe.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// Those that the match may draw. With none, it may draw any.
    pub games: GameSet,
    pub bots: Strength,
    /// Those of the match before. With none, this is a first match, which opens on the plain arena.
    pub last: GameSet,
}

/// How well the bots play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Strength {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

/// A bit for each position in the rules' list of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameSet(pub u16);

impl GameSet {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has(self, game: usize) -> bool {
        self.0 & bit(game) != 0
    }

    pub fn with(self, game: usize) -> Self {
        Self(self.0 | bit(game))
    }

    pub fn toggled(self, game: usize) -> Self {
        Self(self.0 ^ bit(game))
    }
}

fn bit(game: usize) -> u16 {
    if game < u16::BITS as usize { 1 << game } else { 0 }
}
