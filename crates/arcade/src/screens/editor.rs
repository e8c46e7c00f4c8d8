//! The stage editor. What an edit does is in the crate `workshop`.

use games::catch::journey::Card;
use serde::{Deserialize, Serialize};
use synth::Sound;
use ts_rs::TS;
use workshop::editor::{CardAt, CardRow, Dial, Edit, Editor, Refusal, Sheet};

use crate::cabinets::catch::journey::preview::Reel;
use crate::context::Context;
use crate::desk;
use crate::launcher::Source;
use crate::moves::Move;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum EditorInput {
    /// A press that only the page acts on, such as one on a tab. It makes a button's sound.
    Browse,
    Choose(CardAt),
    Edit(Edit),
    Undo,
    Redo,
    /// Asks for the sheet that a view has left out.
    CatchUp,
    /// From the start. A clear at full speed opens Share.
    Test,
    /// From the chosen card.
    TestCard,
    Share,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct EditorView {
    /// It is most of a view's work, so after a change to the stage it is left out until the next input.
    pub sheet: Option<Sheet>,
    /// Of the chosen card.
    pub preview: Reel,
    /// Why the last input came to nothing.
    pub refused: Option<Refusal>,
}

pub(crate) fn obey(input: EditorInput, cx: &mut Context) -> Option<Move> {
    (cx.desk.refused, cx.desk.is_sheet_late) = (None, false);
    let editor = cx.desk.editor()?;
    let (outcome, sound) = match input {
        EditorInput::CatchUp => return None,
        EditorInput::Browse => return Some(Move::Stay),
        EditorInput::Test => return Some(Move::Start(Source::test(None))),
        EditorInput::TestCard => return Some(Move::Start(Source::test(Some(card(editor.chosen()))))),
        EditorInput::Share if editor.is_proven() => return desk::share(cx),
        EditorInput::Share => (Err(Refusal::Needed), Sound::Bonk),
        EditorInput::Choose(at) => (desk::change(cx, |editor| editor.choose(at))?, Sound::Button),
        EditorInput::Edit(edit) => (desk::change(cx, |editor| editor.apply(edit))?, sound_of(edit)),
        EditorInput::Undo => (desk::change(cx, Editor::undo)?, Sound::Whoosh),
        EditorInput::Redo => (desk::change(cx, Editor::redo)?, Sound::Catch),
    };
    cx.desk.refused = outcome.err();
    cx.desk.is_sheet_late = outcome.is_ok() && !matches!(input, EditorInput::Choose(_));
    cx.outbox.play(outcome.map_or(Sound::Bonk, |()| sound));
    None
}

pub(crate) fn view(cx: &Context) -> Option<EditorView> {
    let editor = cx.desk.editor()?;
    let preview = Reel::of(editor.made(), Some(card(editor.chosen())));
    let sheet = if cx.desk.is_sheet_late { None } else { Some(editor.sheet()?) };
    Some(EditorView { sheet, preview, refused: cx.desk.refused })
}

fn card(CardAt { row, index }: CardAt) -> Card {
    match row {
        CardRow::Phases => Card::Phase(index),
        CardRow::Dishes => Card::Dish(index),
        CardRow::Waves => Card::Wave(index),
        CardRow::Also => Card::Also(index),
        CardRow::Finale => Card::Finale,
    }
}

/// A row of offers or of slots plays a scale.
fn sound_of(edit: Edit) -> Sound {
    let note = |step: usize| Sound::combo((step % 16) as u32 + 1);
    match edit {
        Edit::Add(_) | Edit::Copy | Edit::AddSlot => Sound::Catch,
        Edit::Remove | Edit::RemoveSlot(_) | Edit::Move { .. } => Sound::Whoosh,
        Edit::Boss(_) => Sound::Roar,
        Edit::Name(_) | Edit::Want(_) | Edit::Dish(_) => Sound::Point,
        Edit::Turn { dial: Dial::Length, to } => note(to as usize / 10),
        Edit::Turn { to, .. } => note(to as usize),
        Edit::Paint(stroke) => stroke.slot.map_or(Sound::Bonus, note),
        Edit::Land(land) => note(land as usize),
        Edit::Goal(goal) => note(goal as usize),
        Edit::Shape(shape) => note(shape as usize),
        Edit::Path(path) => note(path as usize),
        Edit::Trick(trick) => note(trick as usize),
    }
}
