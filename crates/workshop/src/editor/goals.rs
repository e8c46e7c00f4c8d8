//! Changing a stage's goal. It comes with what it needs.

use games::catch::journey::stage::{Emoji, Goal, Mark, Role, Stage, limits};

use super::card::CardRow;
use super::draft::Draft;
use super::edit::GoalKind;
use super::kit::Kit;
use super::{fresh, mend, supply};

pub(super) fn set(kind: GoalKind, draft: &mut Draft, kit: &Kit) -> Option<()> {
    if kind == GoalKind::of(&draft.stage().goal) {
        return Some(());
    }
    draft.clear(CardRow::Phases);
    draft.clear(CardRow::Dishes);
    draft.made.stage.goal = match kind {
        GoalKind::Collect => Goal::Collect(Vec::new()),
        GoalKind::Score => Goal::Score,
        GoalKind::Rescue => Goal::Rescue,
        GoalKind::Combo => Goal::Combo,
        GoalKind::Recipe => Goal::Recipe(Vec::new()),
        GoalKind::Boss => Goal::Boss { emoji: *kit.met.bosses().last()?, small: false, phases: Vec::new() },
    };
    if kind == GoalKind::Boss {
        // Among a whole stage's waves, a fight is too hard for a child.
        draft.set_waves_aside();
        return add(CardRow::Phases, draft, kit);
    }
    draft.bring_waves_back()?;
    if draft.count(CardRow::Finale) == 0 {
        draft.push(CardRow::Finale, fresh::card(CardRow::Finale, draft, kit)?)?;
    }
    mend::fit_clock(&mut draft.made.stage);
    mend::bring_fruit(draft, kit)?;
    draft.choose_near(draft.chosen);
    match kind {
        GoalKind::Score => gild(&mut draft.made.stage),
        GoalKind::Rescue if !supply::has_friend(draft.stage()) => bring_friend(draft, kit)?,
        GoalKind::Recipe => add(CardRow::Dishes, draft, kit)?,
        GoalKind::Collect | GoalKind::Rescue | GoalKind::Combo | GoalKind::Boss => {}
    }
    Some(())
}

pub(super) fn add(row: CardRow, draft: &mut Draft, kit: &Kit) -> Option<()> {
    draft.chosen = draft.push(row, fresh::card(row, draft, kit)?)?;
    Some(())
}

/// One kind too many takes the place of the oldest. The last cannot be given up.
pub(super) fn want(emoji: Emoji, stage: &mut Stage) -> Option<()> {
    let is_brought = supply::kinds(stage).contains(&emoji);
    let Goal::Collect(wanted) = &mut stage.goal else { return None };
    match wanted.iter().position(|&kind| kind == emoji) {
        Some(index) => _ = wanted.remove(index),
        None if is_brought => wanted.push(emoji),
        None => return None,
    }
    if wanted.len() > *limits::KINDS.end() {
        wanted.remove(0);
    }
    wanted.first().map(|_| ())
}

/// If nothing is gold, the middle fruit of each wave becomes so.
fn gild(stage: &mut Stage) {
    if supply::brought(stage).any(|item| item.role() == Role::Gold) {
        return;
    }
    for wave in &mut stage.waves {
        let mut fruit = Vec::from_iter(wave.of.iter_mut().flatten().filter(|item| item.role() == Role::Fruit));
        let middle = fruit.len() / 2;
        fruit.get_mut(middle).into_iter().for_each(|item| item.mark = Mark::Gold);
    }
}

/// In a wave of its own, which comes first in its row.
fn bring_friend(draft: &mut Draft, kit: &Kit) -> Option<()> {
    let row = if kit.has_row(CardRow::Also, &Goal::Rescue) { CardRow::Also } else { CardRow::Waves };
    let last = draft.push(row, fresh::friend()?)?;
    draft.move_card(last, row.at(0))
}
