use goals::Standing;
use goals::wardrobe::{ITEMS, Item, Slot, Source};
use profile::Profile;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ItemView {
    pub id: &'static str,
    pub slot: Slot,
    /// A rank's prize that is still to come has the rank that is due to give it.
    pub source: Source,
    pub is_owned: bool,
    /// It stays new until it is worn, or the wardrobe is left.
    pub is_new: bool,
    pub is_worn: bool,
}

impl ItemView {
    pub(crate) fn all(profile: &Profile, standing: &Standing) -> Vec<Self> {
        ITEMS.iter().map(|item| Self::of(item, profile, standing)).collect()
    }

    pub(crate) fn of(item: &'static Item, profile: &Profile, standing: &Standing) -> Self {
        let (&Item { id, slot, source, .. }, is_owned) = (item, standing.has(item));
        let ranks_ahead = standing.coming.iter().position(|other| other.id == id);
        let source = ranks_ahead.map_or(source, |ahead| Source::Rank(standing.rank().number() + 1 + ahead as u8));
        Self {
            id,
            slot,
            source,
            is_owned,
            is_new: is_owned && source != Source::Start && !profile.goals.has_seen_item(id),
            is_worn: slot.worn(profile) == item,
        }
    }
}
