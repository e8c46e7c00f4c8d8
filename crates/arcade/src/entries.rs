//! Between a server's boards and the rest: which runs are sent, and watching or racing what comes back.

use boards::{Board, Period};
use games::{Day, Mode};
use replay::{Replay, ReplayError};

use crate::boards::{EntryState, Fetched, Purpose};
use crate::context::Context;
use crate::launcher::Source;
use crate::moves::Move;
use crate::notice::Notice;
use crate::place::Place;
use crate::records::Records;
use crate::screen::Screen;

/// The server and the player's secret are settings, which another tab may have changed.
pub(crate) fn aim(cx: &mut Context) {
    cx.boards.aim(cx.boards_server(), &cx.records.settings().board_secret);
}

/// Takes in the server's answers, and makes the next requests.
pub(crate) fn follow(place: &Place, cx: &mut Context) -> Option<Move> {
    aim(cx);
    if cx.environment.lacks_boards() {
        return None;
    }
    let (mode, today) = (cx.mode, cx.clock.today());
    match place.screen() {
        Screen::Boards if cx.has_daily_boards() => cx.boards.open(mode, today),
        Screen::Boards if !cx.has_boards() => return Some(Move::To(Screen::Home)),
        Screen::Replay => {}
        _ => cx.boards.close(),
    }
    let runs = Vec::from_iter(Mode::all().filter_map(|mode| entry(&cx.records, mode, today)));
    let playing = place.play().filter(|play| play.outcome().is_none()).map(|play| play.conditions());
    let day = playing.filter(|run| !run.is_slow() && *cx.settings().submit).and_then(|run| run.daily);
    let in_play = day.map(|day| Board { mode, period: Period::Day(day) });
    let fetched = cx.boards.follow(&runs, in_play, &mut cx.outbox)?;
    open(fetched, cx).map_err(|notice| cx.outbox.notify(notice)).ok()
}

/// How the chosen mode's latest daily stands with its board.
pub(crate) fn state(cx: &Context) -> Option<(Period, EntryState)> {
    let (board, run) = entry(&cx.records, cx.mode, cx.clock.today())?;
    Some((board.period, cx.boards.entry(board, run.header().score)?))
}

fn open(Fetched { purpose, rank, file }: Fetched, cx: &mut Context) -> Result<Move, Notice> {
    let replay = Replay::decode(&file)?;
    if replay.header().run.mode != cx.mode {
        return Err(ReplayError::OtherKind.into());
    }
    if purpose == Purpose::Watch {
        return Ok(Move::Watch(replay));
    }
    if cx.environment.lacks(cx.mode) {
        return Err(Notice::CannotLoad);
    }
    replay.verify()?;
    cx.boards.rival = Some((replay, rank));
    Ok(Move::Start(Source::Entry))
}

/// The run of this mode that should be on a board. Yesterday's may be, while it is still that day somewhere.
fn entry<'a>(records: &'a Records, mode: &'static Mode, today: Day) -> Option<(Board, &'a Replay)> {
    let run = records.settings().submit.then(|| records.best_daily(mode))??;
    let day = run.header().conditions.daily.filter(|day| day.abs_diff(today) <= 1)?;
    Some((Board { mode, period: Period::Day(day) }, run))
}
