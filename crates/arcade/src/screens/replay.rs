//! The buttons around a replay. The [`Viewer`] plays it.

use replay::Replay;

use crate::action::Action;
use crate::command::ShellCommand;
use crate::context::Context;
use crate::moves::Move;
use crate::viewer::{Transport, Viewer};

pub(crate) fn act(action: Action, viewer: &mut Viewer, cx: &mut Context) -> Option<Move> {
    match action {
        Action::Confirm | Action::Pause | Action::TogglePause => viewer.obey(Transport::PlayOrPause),
        Action::SaveReplay => save(&viewer.replay, cx),
        _ => return None,
    }
    Some(Move::Stay)
}

/// Hands the player its file.
pub(super) fn save(replay: &Replay, cx: &mut Context) {
    match replay.check_limits() {
        Ok(()) => cx.outbox.send(ShellCommand::Offer { name: replay.file_name(), bytes: replay.as_bytes().into() }),
        Err(error) => cx.outbox.notify(error.into()),
    }
}
