use games::world::Angle;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A stick pushed less than this share of the way does not walk.
const DEAD_ZONE: f64 = 0.25;

/// All that the player is holding.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
pub struct Steering {
    /// Right and down, each from -1 to 1.
    pub walk: [f64; 2],
    pub aim: Aim,
    pub trigger: Trigger,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Aim {
    #[default]
    Assisted,
    /// A point, from -1 to 1 across the camera's view.
    At([f64; 2]),
    /// A direction, of any length: a gamepad's second stick, or the mouse from the figure.
    Along([f64; 2]),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Trigger {
    #[default]
    Released,
    Held,
    /// A thumb is down: attack whatever comes within reach.
    Auto,
}

impl Steering {
    pub(super) fn direction(self) -> Option<Angle> {
        let [x, y] = self.walk.map(|part| part.clamp(-1.0, 1.0));
        (x * x + y * y > DEAD_ZONE * DEAD_ZONE).then(|| Angle::of(x as f32, y as f32))
    }
}
