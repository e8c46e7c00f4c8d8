use games::Entrant;
use serde::Serialize;
use ts_rs::TS;

use super::device::Device;

/// Somebody who has joined.
pub(super) struct Person {
    pub device: Device,
    pub entrant: Entrant,
    pub presence: Presence,
    pub wins: u32,
    /// It is higher for somebody who came later.
    pub arrival: u32,
    /// They have yet to begin a match with the others.
    pub is_new: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PlayerPresence")]
pub enum Presence {
    Here,
    /// Their gamepad has dropped, and the match waits for it.
    Missing,
    /// The others have gone on without them.
    Away,
}
