use serde::{Deserialize, Serialize};

use super::{Tuning, Weapon};
use crate::Tick;
use crate::world::{Angle, Seat, Spot};

/// An arrow or a squirt of water. It never changes in flight, so it crosses the network once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub by: Seat,
    pub weapon: Weapon,
    pub from: Spot,
    pub direction: Angle,
    pub fired_at: Tick,
}

impl Shot {
    /// How far it has flown by the end of `tick`.
    pub fn flown(&self, tick: Tick, tuning: &Tuning) -> i32 {
        let arms = tuning.arms(self.weapon);
        let ticks = tick.saturating_add(1).saturating_sub(self.fired_at).min(1000) as i32;
        (ticks * arms.shot_speed.unwrap_or(arms.reach)).min(arms.reach)
    }

    pub fn at(&self, tick: Tick, tuning: &Tuning) -> Spot {
        self.from.moved(self.direction, self.flown(tick, tuning))
    }
}
