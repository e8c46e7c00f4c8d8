//! A server's boards for the chosen mode's daily, or a portal's own.

use boards::{Period, Secret};
use profile::Choice;
use serde::Serialize;
use ts_rs::TS;

use crate::boards::{BoardsInput, BoardsView};
use crate::context::Context;
use crate::entries;
use crate::moves::Move;

/// The page asks the portal for the standings.
#[derive(Clone, Debug, Serialize, TS)]
pub struct PortalBoardsView {
    /// The name of the chosen mode's board, if it has one besides that of stars.
    pub board: Option<String>,
}

pub(crate) fn obey(input: &BoardsInput, cx: &mut Context) -> Option<Move> {
    if !cx.has_daily_boards() || cx.environment.lacks_boards() {
        return None;
    }
    entries::aim(cx);
    match *input {
        BoardsInput::Submit(random) => {
            let fresh = Secret(random.into_iter().fold(0, |bits, word| bits << 32 | u128::from(word)));
            let secret = Secret::parse(&cx.settings().board_secret);
            cx.choose(Choice::Submit(!*cx.settings().submit || secret.is_none()));
            cx.choose(Choice::BoardSecret(secret.unwrap_or(fresh).to_string()));
        }
        BoardsInput::Remove => cx.choose(Choice::Submit(false)),
        _ => {}
    }
    cx.boards.open(cx.mode, cx.clock.today());
    cx.boards.obey(input, cx.clock.today());
    Some(Move::Stay)
}

pub(crate) fn view(cx: &Context) -> BoardsView {
    let today = cx.clock.today();
    let entry = entries::state(cx).filter(|&(period, _)| period == Period::Day(today)).map(|(_, state)| state);
    cx.boards.view(*cx.settings().submit, entry, today)
}

pub(crate) fn portal_view(cx: &Context) -> PortalBoardsView {
    PortalBoardsView { board: cx.mode.has_board.then(|| cx.mode.key()) }
}
