use serde::Serialize;

use super::Tuning;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Bird {
    pub y: i32,
    /// Downward.
    pub speed: i32,
}

impl Bird {
    /// It may rise just out of sight, and no further: it is always back in a moment.
    pub fn after_tick(self, tuning: &Tuning) -> Self {
        let speed = (self.speed + tuning.gravity).min(tuning.fastest_fall);
        Self { y: (self.y + speed).clamp(-tuning.radius, tuning.ground - tuning.radius), speed }
    }

    pub(super) fn is_on_ground(self, tuning: &Tuning) -> bool {
        self.y + tuning.radius >= tuning.ground
    }
}
