//! A run before it is over: ready, playing or paused.

use std::time::Duration;

use parts::{Part, Rest, Together};
use serde::Serialize;
use ts_rs::TS;

use super::join;
use crate::action::Action;
use crate::cabinets::Control;
use crate::challenge::Rival;
use crate::context::Context;
use crate::moves::Move;
use crate::pause::Reason;
use crate::play::Play;
use crate::screen::Screen;

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PlayView {
    /// Counts the runs of this visit, so that the page can tell when one has taken another's place.
    pub number: u32,
    /// A room's game belongs to everybody in it.
    pub can_restart: bool,
    pub rival: Option<Rival>,
    /// 3, 2, 1 before play resumes.
    pub countdown: Option<u8>,
    /// Where Back leads. That is the home, unless the stage is a made one.
    pub way_back: Screen,
}

/// `lag` is how long ago it happened.
pub(crate) fn control(control: Control, lag: Duration, play: &mut Play, cx: &mut Context) {
    if play.screen() == Screen::Ready {
        cx.pauses.set(Reason::Focus, false);
    }
    if cx.pauses.is_empty() {
        play.control(control, lag);
    }
}

pub(crate) fn act(action: Action, lag: Duration, play: &mut Play, cx: &mut Context) -> Option<Move> {
    use Action::*;
    use Screen::{Paused, Playing, Ready};
    let is_in_menu = cx.pauses.holds(Reason::Menu);
    match (play.screen(), action) {
        (Ready, Start | Confirm) if ask_room_to_start(play) => {}
        (Ready | Playing, Confirm) => {
            control(Control::Primary, lag, play, cx);
            return None;
        }
        (Ready, Home | Back | SystemBack) | (Paused, Home) => return Some(Move::To(Screen::Home)),
        (Paused, Leave | SystemBack) if !cx.pauses.is_empty() => return Some(Move::To(cx.launcher.source.way_back())),
        (Paused, Restart) if !play.is_online() => return Some(Move::Restart),
        (Paused, Resume) if cx.pauses.holds(Reason::Gamepad) => {
            cx.pauses.set(Reason::Menu, false);
            Together.run(|| join::go_on_without_the_missing(play, cx));
        }
        (Paused, Resume | Confirm) => cx.pauses.set(Reason::Menu, false),
        (Paused, TogglePause | Back) if is_in_menu => cx.pauses.set(Reason::Menu, false),
        (Playing | Paused, Pause | TogglePause | Back | SystemBack) => {
            cx.pauses.set(Reason::Menu, true);
            play.interrupt();
        }
        (Playing | Paused, Finish) => {
            cx.online.void_ticket();
            play.was_stopped = true;
            play.finish(cx);
        }
        _ => return None,
    }
    Some(Move::Stay)
}

/// Returns whether the player is in a room that plays matches, whose server is then the one to start the next.
pub(super) fn ask_room_to_start(play: &mut Play) -> bool {
    let session = play
        .session()
        .filter(|session| session.mode() == Some(&games::world::party::MODE) && session.ending().is_none());
    session.map(|session| Rest.run(|| session.ask_to_start())).is_some()
}

pub(crate) fn view(play: &Play, cx: &Context) -> PlayView {
    PlayView {
        number: cx.launcher.runs_started,
        can_restart: !play.is_online(),
        rival: play.stakes.rival,
        countdown: play.countdown().filter(|_| cx.pauses.is_empty()),
        way_back: cx.launcher.source.way_back(),
    }
}
