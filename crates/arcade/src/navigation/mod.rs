//! Carries out the moves that screens ask for.

pub mod rooms;
pub mod runs;
mod seating;
pub mod travel;

use parts::{Menus, Part};
use replay::Replay;

use self::travel::{go_to, go_to_menu, settle};
use crate::context::Context;
use crate::moves::Move;
use crate::notice::Notice;
use crate::place::Place;
use crate::screen::Screen;
use crate::viewer::Viewer;

pub(crate) fn carry_out(next: Move, place: &mut Place, cx: &mut Context) {
    match next {
        Move::Stay => {}
        Move::To(screen) => go_to_menu(Place::Menu(screen), place, cx),
        Move::Stage(Ok(number)) => go_to_menu(Place::Stage(number), place, cx),
        Move::Stage(Err(mistake)) => {
            go_to_menu(Place::Menu(Screen::Map), place, cx);
            cx.outbox.refuse(None, mistake);
        }
        Move::Start(source) => {
            cx.launcher.source = source;
            runs::start(place, cx);
        }
        Move::Restart => match cx.online.last_call.clone() {
            Some(call) => rooms::dial(call, place, cx),
            None => runs::start(place, cx),
        },
        Move::Continue => {
            place.play_mut().into_iter().for_each(|play| play.continue_run());
            settle(place, cx);
        }
        Move::Dial(call) => rooms::dial(call, place, cx),
        Move::Watch(replay) => match open(replay, cx) {
            Ok(viewer) => {
                cx.mode = viewer.replay.header().run.mode.solo();
                go_to(Place::Replay { viewer: Box::new(viewer), back: place.screen() }, place, cx);
            }
            Err(notice) => cx.outbox.notify(notice),
        },
    }
}

fn open(replay: Replay, cx: &Context) -> Result<Viewer, Notice> {
    let menus = cx.environment.part(Menus).filter(|_| !cx.environment.lacks(replay.header().run.mode));
    Ok(menus.ok_or(Notice::CannotLoad)?.run(|| Viewer::open(replay, cx.environment.aspect))?)
}
