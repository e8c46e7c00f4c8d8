use ::goals::wardrobe::Slot;
use net::protocol::{Attire, ItemId};
use serde::Serialize;
use ts_rs::TS;

/// What a seat in a room wears. Each id is one of this build's, so nothing that a stranger wrote reaches the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct AttireView {
    pub outfit: &'static str,
    pub stamp: &'static str,
}

impl AttireView {
    pub(super) fn of(attire: &Attire) -> Self {
        let known = |slot: Slot, id: &ItemId| slot.item(id.as_bytes()).id;
        Self { outfit: known(Slot::Outfit, &attire.outfit), stamp: known(Slot::Stamp, &attire.stamp) }
    }
}
