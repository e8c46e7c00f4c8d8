//! The desktop app's offer of a newer version, and the ways to it: the home, the settings, and a notice that asks for one.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::context::Context;
use crate::moves::Move;
use crate::notice::{Cause, Notice};
use crate::screen::Screen;
use crate::typed::Mistake;
use crate::updates::UpdateState;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum UpdatesInput {
    Open,
    /// Download, install and restart, from wherever that had got to.
    Proceed,
    Later,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct UpdatesView {
    pub state: UpdateState,
    pub current: &'static str,
    pub newer: Option<String>,
    pub is_on_home: bool,
    /// The notice that is showing asks for a newer version, and so has a button that leads here.
    pub is_on_notice: bool,
    /// The next step would end the app, which must wait until it can save again.
    pub awaits_saving: bool,
}

pub(crate) fn obey(input: UpdatesInput, screen: Screen, cx: &mut Context) -> Option<Move> {
    let has_button = matches!(screen, Screen::Home | Screen::Settings) || is_on_notice(screen, cx);
    let updates = cx.updates.as_mut()?;
    match (input, screen) {
        (UpdatesInput::Proceed, Screen::Updates) => {
            updates.agree();
            Some(Move::Stay)
        }
        (UpdatesInput::Later, Screen::Updates) => {
            updates.put_off();
            Some(Move::To(updates.way_back))
        }
        (UpdatesInput::Open, _) if has_button => open(screen, cx),
        _ => None,
    }
}

pub(crate) fn open(from: Screen, cx: &mut Context) -> Option<Move> {
    let updates = cx.updates.as_mut()?;
    updates.way_back = if from == Screen::Settings { from } else { Screen::Home };
    updates.stop_waiting();
    updates.check(cx.clock.moment());
    Some(Move::To(Screen::Updates))
}

/// Call it after the last move of a response, so that it goes by where the player ends up.
pub(crate) fn follow(screen: Screen, cx: &mut Context) {
    // A link or a file that is waiting for an answer would be lost if the app ended.
    if let Some(updates) = cx.updates.as_mut().filter(|_| !cx.doorstep.is_asking()) {
        updates.advance(screen, cx.clock.moment(), !cx.outbox.cannot_save());
    }
}

/// `None` in a run, and in a copy that has no updates.
pub(crate) fn view(screen: Screen, cx: &Context) -> Option<UpdatesView> {
    let updates = cx.updates.as_ref().filter(|_| !is_busy(screen))?;
    let would_end = matches!(updates.state, UpdateState::Downloaded | UpdateState::Installed);
    Some(UpdatesView {
        state: updates.state,
        current: env!("CARGO_PKG_VERSION"),
        newer: updates.version.clone(),
        is_on_home: updates.version.is_some() && !updates.is_put_off,
        is_on_notice: is_on_notice(screen, cx),
        awaits_saving: would_end && cx.outbox.cannot_save(),
    })
}

fn is_busy(screen: Screen) -> bool {
    matches!(screen, Screen::Connecting | Screen::Ready | Screen::Playing | Screen::Paused)
}

fn is_on_notice(screen: Screen, cx: &Context) -> bool {
    let asks = cx.outbox.notice().is_some_and(|notice| {
        matches!(notice.what, Some(Notice::OtherVersion | Notice::FileNewer | Notice::Newer))
            || notice.cause == Some(Cause::Typed(Mistake::CodeNewer))
    });
    asks && !is_busy(screen) && screen != Screen::Updates
}
