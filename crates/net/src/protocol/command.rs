use games::Tick;
use games::world::Controls;
use games::world::roam::Gesture;
use serde::{Deserialize, Serialize};

/// A client numbers its commands from 1. The room answers with the last that it has dealt with.
pub type Number = u32;

/// What a player did for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    pub controls: Controls,
    pub gesture: Option<Gesture>,
}

/// Commands for ticks in a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub first: Number,
    /// The tick that the player was looking at when they gave the first.
    pub seen: Tick,
    pub commands: Vec<Command>,
}
