//! Puts right what an edit has broken. What the player changed is kept, and the rest of the stage follows it.

use games::catch::journey::stage::{Emoji, Goal, Item, Role, Stage, Trick, limits};

use super::card::CardRow;
use super::draft::Draft;
use super::kit::Kit;
use super::{fresh, supply};

pub(super) fn mend(draft: &mut Draft, before: &Stage, kit: &Kit) -> Option<()> {
    fit_clock(&mut draft.made.stage);
    if !draft.stage().phases().is_empty() {
        let fruit = fresh::fruit(draft, kit)?;
        give_loot(&mut draft.made.stage, fruit);
        return Some(());
    }
    bring_fruit(draft, kit)?;
    let stage = &mut draft.made.stage;
    bring_new_ingredients(stage, before)?;
    fit_clock(stage);
    ask_for_what_comes(stage)
}

/// It lengthens a stage that needs more time, and shortens one only if it has lost its boss.
pub(super) fn fit_clock(stage: &mut Stage) {
    let longest = supply::lengths(stage).last().copied().unwrap_or(stage.seconds);
    stage.seconds = stage.seconds.clamp(supply::least_seconds(stage), longest);
}

/// A stage with nothing to catch gets a new first wave, or else a fruit in the one that it has.
pub(super) fn bring_fruit(draft: &mut Draft, kit: &Kit) -> Option<()> {
    if supply::brought(draft.stage()).any(|item| item.emoji.role() == Role::Fruit) {
        return Some(());
    }
    if draft.count(CardRow::Waves) == 0 {
        return draft.push(CardRow::Waves, fresh::card(CardRow::Waves, draft, kit)?).map(|_| ());
    }
    let fruit = fresh::fruit(draft, kit)?;
    squeeze_in(fruit, &mut draft.made.stage.waves.first_mut()?.of, *limits::WAVE_SIZE.end());
    Some(())
}

fn give_loot(stage: &mut Stage, fruit: Item) {
    let Goal::Boss { phases, .. } = &mut stage.goal else { return };
    for phase in phases.iter_mut().filter(|phase| !matches!(phase.trick, Trick::Throw | Trick::Hide)) {
        if !phase.parts.items().any(|item| item.role() == Role::Fruit) {
            squeeze_in(fruit, &mut phase.parts, *limits::PARTS.end());
        }
    }
}

/// In the waves, a new ingredient takes the place of one that was given up, or else joins the first wave with room.
fn bring_new_ingredients(stage: &mut Stage, before: &Stage) -> Option<()> {
    let (old, new) = (ingredients(before), ingredients(stage));
    let mut given_up = old.iter().filter(|emoji| !new.contains(emoji));
    for &emoji in new.iter().filter(|emoji| !old.contains(emoji)) {
        if supply::kinds(stage).contains(&emoji) {
            continue;
        }
        let mut waves = stage.waves.iter_mut().chain(&mut stage.also);
        match given_up.next() {
            Some(&former) => {
                let items = waves.flat_map(|wave| wave.of.iter_mut().flatten());
                items.filter(|item| item.emoji == former).for_each(|item| item.emoji = emoji);
            }
            None => waves.find(|wave| wave.of.len() < *limits::WAVE_SIZE.end())?.of.push(Some(Item::plain(emoji))),
        }
    }
    Some(())
}

fn ask_for_what_comes(stage: &mut Stage) -> Option<()> {
    if stage.goal == Goal::Rescue && !supply::has_friend(stage) {
        stage.goal = Goal::Score;
    }
    let (kinds, used) = (supply::kinds(stage), ingredients(stage));
    let spare = *kinds.iter().find(|kind| !used.contains(kind)).or(kinds.first())?;
    match &mut stage.goal {
        Goal::Collect(wanted) => {
            wanted.retain(|kind| kinds.contains(kind));
            wanted.extend(wanted.is_empty().then_some(spare));
        }
        Goal::Recipe(menu) => {
            let items = menu.iter_mut().flat_map(|(_, of)| of.iter_mut().flatten());
            items.filter(|item| !kinds.contains(&item.emoji)).for_each(|item| item.emoji = spare);
        }
        Goal::Rescue | Goal::Score | Goal::Combo | Goal::Boss { .. } => {}
    }
    Some(())
}

fn ingredients(stage: &Stage) -> Vec<Emoji> {
    let Goal::Recipe(menu) = &stage.goal else { return Vec::new() };
    menu.iter().flat_map(|(_, of)| of.items()).map(|item| item.emoji).collect()
}

/// It goes last. If there is no room, it takes the last one's place.
fn squeeze_in(item: Item, slots: &mut Vec<Option<Item>>, room: usize) {
    slots.truncate(room - 1);
    slots.push(Some(item));
}
