use serde::Serialize;
use ts_rs::TS;

use super::Twists;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "TrekEvent")]
pub enum Event {
    Flapped,
    PipePassed,
    /// `streak` counts the stars since one was missed, and this one.
    StarTaken {
        streak: u32,
    },
    StarMissed,
    ShieldTaken,
    /// In place of a hit.
    ShieldSpent,
    /// A stretch's last pipe is behind, and the next one's twists have yet to begin.
    StretchAnnounced,
    /// A run begins in stretch 1, so the first of these has number 2.
    StretchEntered {
        number: u32,
        twists: Twists,
    },
    Hit,
    /// The bird has hit a pipe, and drops.
    Fell,
}
