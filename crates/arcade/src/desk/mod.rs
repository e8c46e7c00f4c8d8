//! Opens a stage in the editor, and keeps the shelf up to date with it.

pub mod state;

use games::catch::journey;
use games::catch::journey::made::{Made, Name};
use profile::Kept;
use synth::Sound;
use workshop::editor::{Editor, Met};

use self::state::Desk;
use crate::context::Context;
use crate::moves::Move;
use crate::screen::Screen;
use crate::shelving;
use crate::typed::Mistake;

/// For a new stage of the player's own. A full shelf refuses it before any work has gone into it.
pub(crate) fn begin(made: Made, cx: &mut Context) -> Option<Move> {
    if !shelving::has_room(true, cx) {
        cx.outbox.refuse(None, Mistake::ShelfFull);
        cx.outbox.play(Sound::Bonk);
        return None;
    }
    Some(open(Made { name: shelving::free_name(made.name, cx), ..made }, None, cx))
}

/// `kept` is its place on the player's own shelf, if it has one. The stage that was open last can still be undone.
pub(crate) fn open(made: Made, kept: Option<Kept>, cx: &mut Context) -> Move {
    let (met, is_same) = (met(cx), kept.is_some() && kept == cx.desk.kept);
    let mut editor = cx.desk.editor.take().filter(|_| is_same);
    editor.get_or_insert_with(|| Box::new(editor_of(made, kept.as_ref(), met.clone()))).meet(met);
    cx.desk = Desk { editor, kept, refused: None, is_sheet_late: false };
    cx.outbox.recall_obstacle();
    Move::To(Screen::Editor)
}

fn editor_of(made: Made, kept: Option<&Kept>, met: Met) -> Editor {
    let mut editor = Editor::new(made, kept.is_some_and(Kept::is_cleared), met);
    if let Some(cleared) = kept.and_then(|kept| Made::from_code(kept.last_cleared.as_ref()?).ok()) {
        editor.recall(cleared);
    }
    editor
}

/// What is in the stages of Journey that the player has cleared, lost or skipped.
pub(crate) fn met(cx: &Context) -> Met {
    let record = cx.records.profile().record_of(&journey::MODE);
    let is_met = |&number: &u32| record.stage(number).is_passed() || record.stage(number).losses > 0;
    Met::of((1..=journey::MODE.stage_count()).filter(is_met).map(|number| Made::remix(number, Name::default()).stage))
}

/// `cleared` has the marks of its maker's run.
pub(crate) fn prove(cleared: Made, cx: &mut Context) {
    change(cx, |editor| editor.prove(cleared.stage));
}

/// For a stage that has been cleared.
pub(crate) fn share(cx: &mut Context) -> Option<Move> {
    let kept = save(cx)?;
    cx.showcase.share(kept);
    Some(Move::To(Screen::Made))
}

/// The only way to change the stage, so that every change is saved at once. `None` if no stage is open.
pub(crate) fn change<R>(cx: &mut Context, work: impl FnOnce(&mut Editor) -> R) -> Option<R> {
    let editor = cx.desk.editor.as_mut()?;
    let before = (editor.made().clone(), editor.is_proven());
    let result = work(editor);
    if (editor.made(), editor.is_proven()) != (&before.0, before.1) {
        save(cx);
    }
    Some(result)
}

/// Puts it on the shelf as it is here, even if another tab has changed or removed it.
fn save(cx: &mut Context) -> Option<Kept> {
    let editor = cx.desk.editor()?;
    let (made, is_proven, previous) = (editor.made().clone(), editor.is_proven(), cx.desk.kept.take());
    cx.desk.kept = Some(shelving::save(previous.as_ref(), &made, is_proven, cx));
    cx.desk.kept.clone()
}
