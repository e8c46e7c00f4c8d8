//! Opens the made stage that a link, a field or a portal has brought, once the code that can read it has come.

use games::catch::journey::made::{CodeError, Made, is_mentioned};
use parts::{Part, Workshop};

use crate::context::Context;
use crate::moves::Move;
use crate::navigation::carry_out;
use crate::place::Place;
use crate::screen::Screen;
use crate::showcase::Brought;
use crate::stage_tile::remix_of_the_day;
use crate::typed::{self, Mistake, Text};
use crate::{desk, shelving};

/// Until then the player waits on a screen that has the page fetch it.
pub(crate) fn follow(place: &mut Place, cx: &mut Context) {
    let is_ours = |brought: &Brought| !matches!(brought, Brought::Payload(text) if !is_mentioned(text));
    let Some(brought) = cx.showcase.brought.take().filter(is_ours) else { return };
    match cx.environment.part(Workshop) {
        Some(workshop) => workshop.run(|| open(brought, place, cx)),
        None => {
            if place.screen() != Screen::Made {
                carry_out(Move::To(Screen::Made), place, cx);
            }
            cx.showcase.brought = Some(brought);
        }
    }
}

fn open(brought: Brought, place: &mut Place, cx: &mut Context) {
    let next = match brought {
        Brought::Text(text) | Brought::Payload(text) => show(&text, cx),
        Brought::Edit(id) => Ok(id.and_then(|id| resume(id, cx)).unwrap_or(Move::To(Screen::Workshop))),
    };
    match next {
        Ok(next) => carry_out(next, place, cx),
        Err(mistake) => {
            // The player stays at a field, or else is taken to one, where the code can be tried again.
            if !matches!(place.screen(), Screen::Workshop | Screen::Today | Screen::Friends) {
                carry_out(Move::To(Screen::Workshop), place, cx);
            }
            cx.outbox.refuse(None, mistake);
        }
    }
}

/// A player who has no workshop yet is given the stage when they play it.
fn show(text: &str, cx: &mut Context) -> Result<Move, Mistake> {
    let (made, to_beat) = read(text)?;
    let kept = shelving::recognise(&made, cx);
    if cx.records.profile().has_workshop() && kept != remix_of_the_day(cx) {
        shelving::keep(&kept, cx);
    }
    cx.showcase.show(kept, to_beat);
    Ok(Move::To(Screen::Made))
}

/// The stage whose code is in the text, and the score to beat on it.
pub(crate) fn read(text: &str) -> Result<(Made, Option<u64>), Mistake> {
    let made = Made::find_in(text).ok_or(Mistake::NoCode)?.map_err(mistake_of)?;
    Ok((made, Text::new(text).ok().and_then(|text| typed::score_to_beat(&text))))
}

fn resume(id: u32, cx: &mut Context) -> Option<Move> {
    let kept = shelving::stages(cx).into_iter().find(|kept| kept.id() == Some(id))?;
    Some(desk::open(Made::from_code(&kept.code).ok()?, Some(kept), cx))
}

fn mistake_of(error: CodeError) -> Mistake {
    match error {
        CodeError::CutShort => Mistake::CodeCutShort,
        CodeError::Altered => Mistake::CodeAltered,
        CodeError::Newer => Mistake::CodeNewer,
        CodeError::PastLimit(_) => Mistake::CodePastLimit,
    }
}
