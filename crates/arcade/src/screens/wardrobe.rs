use goals::Standing;
use goals::wardrobe::Item;
use serde::Serialize;
use synth::Sound;
use ts_rs::TS;

use crate::context::Context;
use crate::moves::Move;
use crate::rewards::ItemView;

#[derive(Clone, Debug, Serialize, TS)]
pub struct WardrobeView {
    /// All that there are, owned or not.
    pub items: Vec<ItemView>,
}

pub(crate) fn wear(id: &str, cx: &mut Context) -> Option<Move> {
    let item = Item::named(id).filter(|item| Standing::of(cx.records.profile()).has(item))?;
    item.put_on(cx.records.edit(), cx.clock.moment());
    cx.outbox.play(Sound::Bonus);
    None
}

/// What was new stays marked for as long as the wardrobe is open.
pub(crate) fn leave(cx: &mut Context) {
    let items = ItemView::all(cx.records.profile(), &Standing::of(cx.records.profile()));
    items.iter().filter(|item| item.is_new).for_each(|item| cx.records.edit().goals.note_item_seen(item.id));
}

pub(crate) fn view(cx: &Context) -> WardrobeView {
    let profile = cx.shown_profile();
    WardrobeView { items: ItemView::all(&profile, &Standing::of(&profile)) }
}
