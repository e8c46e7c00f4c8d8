//! How players speak: with a face, and with stamps on the ground.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::world::{Seat, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Face {
    Smile,
    Laugh,
    Cool,
    Love,
    Cheeky,
    Angry,
    Scared,
    Sad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Motif {
    Blossom,
    Star,
    Rainbow,
    Paws,
    Gem,
    Note,
    Flame,
    Snowflake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gesture {
    Face(Face),
    /// At the figure's feet.
    Stamp(Motif),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Stamp {
    pub by: Seat,
    pub motif: Motif,
    pub at: Spot,
}
