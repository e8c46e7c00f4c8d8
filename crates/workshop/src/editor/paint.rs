//! Changing the emoji in a card's slots.

use games::catch::journey::stage::{Emoji, Item, Mark, Role};

use super::card::Card;
use super::edit::{Badge, Paint, Stroke};
use super::timing::keeping_pace;

type Slots = [Option<Item>];

impl Card {
    pub fn badges(&self) -> &'static [Badge] {
        match self {
            Self::Wave(_) => &Badge::ALL,
            Self::Phase(_) => &[Badge::Gold],
            Self::Dish(..) => &[],
        }
    }

    pub fn takes(&self, paint: Paint) -> bool {
        match paint {
            Paint::Emoji(emoji) => emoji.role() == Role::Fruit || !matches!(self, Self::Dish(..)),
            Paint::Mark(badge) => self.badges().contains(&badge),
            Paint::Gap => matches!(self, Self::Wave(_)),
        }
    }

    pub fn paint(&mut self, Stroke { slot, with: paint }: Stroke) -> Option<()> {
        self.takes(paint).then_some(())?;
        // A recipe of one ingredient over and over would be no recipe.
        let slot = slot.or(matches!(self, Self::Dish(..)).then(|| self.slots().len().saturating_sub(1)));
        self.change_slots(|slots| {
            let slots = match slot {
                Some(index) => slots.get_mut(index..=index)?,
                None => slots,
            };
            match paint {
                Paint::Emoji(emoji) => fill(slots, emoji),
                Paint::Mark(badge) => toggle(slots, badge)?,
                Paint::Gap => slots.fill(None),
            }
            Some(())
        })
    }

    /// The new one is like the last fruit, so that a wave does not grow by its spikes.
    pub fn add_slot(&mut self) -> Option<()> {
        self.change_slots(|slots| {
            let item = slots.iter().flatten().max_by_key(|item| is_fruit(item)).copied();
            slots.push(item);
            Some(())
        })
    }

    pub fn remove_slot(&mut self, index: usize) -> Option<()> {
        self.change_slots(|slots| (index < slots.len()).then(|| _ = slots.remove(index)))
    }

    /// No card is left without an emoji.
    fn change_slots(&mut self, change: impl FnOnce(&mut Vec<Option<Item>>) -> Option<()>) -> Option<()> {
        match self {
            Self::Wave(wave) => keeping_pace(wave, |wave| change(&mut wave.of))?,
            Self::Dish(..) | Self::Phase(_) => change(self.slots_mut())?,
        }
        self.slots().items().next().map(|_| ())
    }
}

impl Badge {
    pub const ALL: [Self; 4] = [Self::Gold, Self::Big, Self::Friend, Self::Cloud];

    pub(super) fn is_on(self, item: Item) -> bool {
        self.mark().map_or(item.is_clouded, |mark| is_fruit(&item) && item.mark == mark)
    }

    fn mark(self) -> Option<Mark> {
        match self {
            Self::Gold => Some(Mark::Gold),
            Self::Big => Some(Mark::Big),
            Self::Friend => Some(Mark::Friend),
            Self::Cloud => None,
        }
    }
}

fn is_fruit(item: &Item) -> bool {
    item.emoji.role() == Role::Fruit
}

/// Among several slots, the gaps stay. So do the spikes and bonuses, if at least a third is fruit for the paint
/// to go on.
fn fill(slots: &mut Slots, emoji: Emoji) {
    let painted = Item::plain(emoji);
    if let [gap @ None] = slots {
        *gap = Some(painted);
    }
    let fruit = slots.iter().flatten().filter(|item| is_fruit(item)).count();
    let is_for_fruit = is_fruit(&painted) && 3 * fruit >= slots.iter().flatten().count();
    for item in slots.iter_mut().flatten().filter(|item| !is_for_fruit || is_fruit(item)) {
        *item = Item { emoji, mark: if is_for_fruit { item.mark } else { Mark::Plain }, ..*item };
    }
}

/// `None` if nothing there can have it.
fn toggle(slots: &mut Slots, badge: Badge) -> Option<()> {
    let items = Vec::from_iter(slots.iter_mut().flatten().filter(|item| badge == Badge::Cloud || is_fruit(item)));
    items.first()?;
    let is_on = !items.iter().all(|item| badge.is_on(**item));
    for item in items {
        match badge.mark() {
            Some(mark) => item.mark = if is_on { mark } else { Mark::Plain },
            None => item.is_clouded = is_on,
        }
    }
    Some(())
}
