//! What a game gives the page to draw. None names a game, so a new game needs no new drawing code.

use serde::Serialize;
use ts_rs::TS;

use crate::Tick;
use crate::world::{SEATS, Seat, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Prop {
    pub emoji: &'static str,
    pub place: PropPlace,
    /// From 0 to 100: how much it throbs.
    pub urgency: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PropPlace {
    /// To be picked up. It is above the ground while it flies.
    Loose { at: Spot, height: i32 },
    /// On a figure's head, on top of what it had before.
    Carried { by: Seat },
    /// A seat's own, with a count.
    Base { at: Spot, owner: Seat, count: u32 },
    /// It rolls, as fast as a figure dashes.
    Ball { at: Spot, height: i32 },
    /// A ring on the ground, in the colours of the seats that it is for.
    Zone { at: Spot, radius: i32, seats: [bool; SEATS] },
    /// A patch of ground that fills as the urgency grows. Any emoji falls onto it, and lands when it is full.
    Danger { at: Spot, radius: i32 },
    /// It hovers over everything.
    Sign { at: Spot, height: i32, size: i32 },
    /// The figure is drawn as this.
    Guise { by: Seat },
}

impl Prop {
    pub(super) fn new(emoji: &'static str, place: PropPlace) -> Self {
        Self { emoji, place, urgency: 0 }
    }

    /// So much of a wait has gone.
    pub(super) fn urgent(self, gone: Tick, wait: Tick) -> Self {
        Self { urgency: (100 * gone / wait) as u8, ..self }
    }
}
