//! Edits stages as the arcade does.
#![allow(clippy::unwrap_used, reason = "all of this is test code")]

mod cards;
mod histories;
mod mending;
mod remixes;
mod templates;

use games::catch::journey;
use games::catch::journey::made::{Made, Name};
use games::catch::journey::stage::{Emoji, Stage};
use workshop::editor::{Edit, Editor, Met, Paint, Stroke};

fn remix(number: u32) -> Made {
    Made::remix(number, Name::default())
}

fn met_by(last: u32) -> Met {
    Met::of((1..=last).map(|number| remix(number).stage))
}

/// For a player who has met everything.
fn editing(number: u32) -> Editor {
    Editor::new(remix(number), false, met_by(journey::MODE.stage_count()))
}

fn edited(mut editor: Editor, edits: &[Edit]) -> Editor {
    edits.iter().for_each(|&edit| assert_eq!(editor.apply(edit), Ok(()), "{edit:?}"));
    editor
}

fn stage(editor: &Editor) -> &Stage {
    &editor.made().stage
}

fn emoji(character: &str) -> Emoji {
    Emoji::of(character).unwrap()
}

fn paint(slot: Option<usize>, with: Paint) -> Edit {
    Edit::Paint(Stroke { slot, with })
}

fn fill(character: &str) -> Edit {
    paint(None, Paint::Emoji(emoji(character)))
}
