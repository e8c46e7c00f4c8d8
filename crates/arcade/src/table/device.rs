//! What a person plays with.

use games::{Corner, Together};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Device {
    Keys(KeyboardHalf),
    /// One that is in neither half, by its `KeyboardEvent.code`.
    Key(String),
    /// By its `Gamepad.index`.
    Pad(u32),
    /// The zone that has this corner.
    Touch(Corner),
    Mouse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum KeyboardHalf {
    Left,
    Right,
}

/// The page makes its `data-device` of the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum DeviceKind {
    Keys,
    Pad,
    Touch,
    Mouse,
}

/// Why somebody cannot play, or the match cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "JoinRefusal")]
pub enum Refusal {
    TooFew,
    Full,
    MouseCannotWalk,
    KeyCannotSteer,
}

impl Device {
    pub fn kind(&self) -> DeviceKind {
        match self {
            Self::Keys(_) | Self::Key(_) => DeviceKind::Keys,
            Self::Pad(_) => DeviceKind::Pad,
            Self::Touch(_) => DeviceKind::Touch,
            Self::Mouse => DeviceKind::Mouse,
        }
    }

    pub(super) fn refusal(&self, together: Together) -> Option<Refusal> {
        match self {
            Self::Mouse if !together.takes_mouse => Some(Refusal::MouseCannotWalk),
            Self::Key(_) if !together.takes_any_key => Some(Refusal::KeyCannotSteer),
            _ => None,
        }
    }

    /// From the one that its owner most likely sits nearest.
    pub(super) fn corners(&self) -> [Corner; 4] {
        use Corner::*;
        match self {
            Self::Keys(KeyboardHalf::Left) => [BottomLeft, TopLeft, BottomRight, TopRight],
            Self::Keys(KeyboardHalf::Right) | Self::Mouse => [BottomRight, TopRight, BottomLeft, TopLeft],
            Self::Key(_) | Self::Pad(_) | Self::Touch(_) => [BottomLeft, BottomRight, TopLeft, TopRight],
        }
    }
}
