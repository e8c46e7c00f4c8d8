use games::world::roam::{Face, Motif};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::catch::reticle::ReticleInput;
use super::world::steering::Steering;
use crate::later_inputs;

/// Something done to the game itself.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Control {
    /// A finger or the mouse came down, in the game's own units.
    Tap {
        x: f64,
        y: f64,
    },
    /// A press whose place does not matter.
    Primary,
    Steer(#[serde(deserialize_with = "later_inputs::read")] Steering),
    Face(#[serde(deserialize_with = "later_inputs::read")] Face),
    /// Stamps here, and along the way until it is put down.
    Brush(#[serde(deserialize_with = "later_inputs::read")] Option<Motif>),
    /// A finger or the mouse moved while it was down, in the game's own units.
    Slide {
        from: [f64; 2],
        to: [f64; 2],
    },
    /// Keys or a gamepad in Catch. `None` puts the reticle away.
    Reticle(Option<ReticleInput>),
}
