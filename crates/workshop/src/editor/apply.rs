//! Carries out one edit: the change itself, then the mending, then the check that every stage must pass.

use games::catch::journey::stage::Goal;

use super::card::{Card, CardRow};
use super::draft::Draft;
use super::edit::{Edit, Refusal};
use super::kit::Kit;
use super::mend::mend;
use super::met::Idea;
use super::{goals, timing};

pub(super) fn apply(edit: Edit, before: &Draft, kit: &Kit) -> Result<Draft, Refusal> {
    let mut draft = before.clone();
    change(edit, &mut draft, kit).ok_or(Refusal::Needed)?;
    if draft.stage() != before.stage() {
        mend(&mut draft, before.stage(), kit).ok_or(Refusal::Needed)?;
        draft.made.stage = draft.made.design();
        draft.made.check()?;
    }
    Ok(draft)
}

fn change(edit: Edit, draft: &mut Draft, kit: &Kit) -> Option<()> {
    let (stage, is_finale) = (&mut draft.made.stage, draft.chosen.row == CardRow::Finale);
    match edit {
        Edit::Name(name) => draft.made.name = name,
        Edit::Land(land) => stage.land = land,
        Edit::Goal(kind) if kit.has_goal(kind) => goals::set(kind, draft, kit)?,
        Edit::Want(emoji) => goals::want(emoji, stage)?,
        Edit::Boss(boss) if kit.met.has(Idea::Boss(boss)) => {
            let Goal::Boss { emoji, .. } = &mut stage.goal else { return None };
            *emoji = boss;
        }
        Edit::Turn { dial, to } => dial.turn(to, draft, kit)?,
        Edit::Add(row) if kit.has_row(row, &stage.goal) => goals::add(row, draft, kit)?,
        Edit::Copy => draft.copy()?,
        Edit::Remove => keeping_main_row(draft, Draft::remove)?,
        Edit::Move { from, to } if kit.has_row(to.row, &stage.goal) => {
            keeping_main_row(draft, |draft| draft.move_card(from, to))?;
        }
        Edit::Goal(_) | Edit::Boss(_) | Edit::Add(_) | Edit::Move { .. } => return None,
        _ => draft.change_card(|card| change_card(edit, card, is_finale, kit))?,
    }
    Some(())
}

fn change_card(edit: Edit, card: &mut Card, is_finale: bool, kit: &Kit) -> Option<()> {
    match (edit, card) {
        (Edit::Paint(stroke), card) => card.paint(stroke)?,
        (Edit::AddSlot, card) => card.add_slot()?,
        (Edit::RemoveSlot(index), card) => card.remove_slot(index)?,
        (Edit::Shape(shape), Card::Wave(wave)) if wave.shape == shape => {}
        (Edit::Shape(shape), Card::Wave(wave)) => timing::set_shape(wave, shape, is_finale),
        (Edit::Path(path), Card::Wave(wave)) => timing::set_path(wave, path)?,
        (Edit::Trick(trick), Card::Phase(phase)) if phase.trick == trick => {}
        (Edit::Trick(trick), Card::Phase(phase)) if kit.met.has(Idea::Trick(trick)) => {
            (phase.trick, phase.pace) = (trick, timing::trick_time(trick, timing::phase_pace(phase)));
        }
        (Edit::Dish(emoji), Card::Dish(dish, _)) if kit.dishes.contains(&emoji) => *dish = emoji,
        _ => return None,
    }
    Some(())
}

/// A boss keeps a phase, and any other stage a wave in its first row.
fn keeping_main_row(draft: &mut Draft, change: impl FnOnce(&mut Draft) -> Option<()>) -> Option<()> {
    let row = if draft.count(CardRow::Phases) > 0 { CardRow::Phases } else { CardRow::Waves };
    let least = draft.count(row).min(1);
    change(draft).filter(|()| draft.count(row) >= least)
}
