use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::geometry::Angle;

pub const SEATS: usize = 4;

/// One of a room's four places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    pub const ALL: [Self; SEATS] = [Self(0), Self(1), Self(2), Self(3)];
    /// The first person to join gets this one.
    pub const FIRST: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(index)).copied().ok_or("there is no such seat")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Driver {
    Human,
    Bot,
}

/// One of 16 adjectives times 16, plus one of 16 nouns. The page has the words, in each language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Name(pub u8);

/// What a player or a bot is holding down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    pub walk: Option<Angle>,
    pub aim: Angle,
    pub attack: bool,
}
