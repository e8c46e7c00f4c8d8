use games::world::Seat;
use games::world::roam::{Event, Happening};
use serde::Serialize;
use ts_rs::TS;

/// What the player has done since they came in, over all their lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoamTally")]
pub struct Tally {
    pub best_life: u32,
    pub knock_outs: u32,
    pub hunts: u32,
    pub falls: u32,
}

impl Tally {
    pub(super) fn note(&mut self, event: &Event, you: Seat) {
        match event.what {
            Happening::KnockedOut { .. } if event.seat == you => self.falls += 1,
            Happening::KnockedOut { blow, .. } if blow.by == you => self.knock_outs += 1,
            Happening::Hunted { .. } if event.seat == you => self.hunts += 1,
            _ => {}
        }
    }
}
