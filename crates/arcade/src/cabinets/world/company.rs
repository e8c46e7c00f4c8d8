//! The piece that the scenes of World's modes share.

use games::world::{Driver, Name, SEATS};
use goals::wardrobe::Slot;
use net::protocol::{Attire, Attires, ItemId};
use serde::Serialize;
use ts_rs::TS;

/// After a stall, only this many of the latest events are shown and heard.
pub(super) const MOST_EVENTS: usize = 24;

/// Who else is there.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Company {
    /// One seat is a person's, and the rest are bots'.
    pub is_alone: bool,
    /// In a room on a server. The player's own figure is drawn from the view's `worn` instead.
    pub attires: Option<[AttireView; SEATS]>,
}

/// What a seat in a room wears. Each id is one of this build's, so nothing that a stranger wrote reaches the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct AttireView {
    pub outfit: &'static str,
    pub stamp: &'static str,
}

/// The names of those who are not bots.
pub(super) fn people(occupants: [(Driver, Name); SEATS]) -> [Option<Name>; SEATS] {
    occupants.map(|(driver, name)| (driver == Driver::Human).then_some(name))
}

impl Company {
    pub(super) fn new(drivers: [Driver; SEATS], attires: Option<&Attires>) -> Self {
        Self {
            is_alone: drivers.iter().filter(|&&driver| driver == Driver::Human).count() == 1,
            attires: attires.map(|attires| attires.each_ref().map(AttireView::of)),
        }
    }
}

impl AttireView {
    fn of(attire: &Attire) -> Self {
        let known = |slot: Slot, id: &ItemId| slot.item(id.as_bytes()).id;
        Self { outfit: known(Slot::Outfit, &attire.outfit), stamp: known(Slot::Stamp, &attire.stamp) }
    }
}
