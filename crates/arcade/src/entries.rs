//! Between a server's boards and the rest: which runs are sent, and watching or racing what comes back.

use boards::{Board, Period};
use parts::Part;
use profile::{Membership, Memberships};
use replay::{Replay, ReplayError};

use crate::boards::{EntryState, Fetched, Member, Purpose, queue};
use crate::context::Context;
use crate::launcher::Source;
use crate::moves::Move;
use crate::notice::Notice;
use crate::place::Place;
use crate::play::Play;
use crate::screen::Screen;

/// Queues the runs that have ended, takes in the server's answers, and makes the next requests.
pub(crate) fn follow(place: &Place, cx: &mut Context) -> Option<Move> {
    let (screen, server) = (place.screen(), cx.boards_server().map(|server| server.root()));
    adopt_secret(server.as_deref(), cx);
    let Some(server) = server else {
        cx.boards.disconnect();
        return (screen == Screen::Boards && !cx.has_boards()).then_some(Move::To(Screen::Home));
    };
    queue::collect(&mut cx.records, &server);
    cx.environment.part(parts::Boards)?.run(|| follow_server(server, place, cx))
}

fn follow_server(server: String, place: &Place, cx: &mut Context) -> Option<Move> {
    let screen = place.screen();
    let member = &mut Member { records: &mut cx.records, server, now: cx.clock.moment() };
    match screen {
        Screen::Boards if cx.mode.daily.is_some() => cx.boards.open(cx.mode, cx.clock.today(), member),
        Screen::Boards => return Some(Move::To(Screen::Home)),
        Screen::Replay => {}
        _ => cx.boards.close(),
    }
    let in_play =
        place.play().filter(|play| play.outcome().is_none() && !play.conditions().is_slow()).and_then(board_of);
    let fetched = cx.boards.follow(screen, cx.clock.today(), in_play, member, &mut cx.outbox)?;
    open(fetched, cx).map_err(|notice| cx.outbox.notify(notice)).ok()
}

/// Who the player is on the present server. `None` if they have no secret there.
pub(crate) fn membership(cx: &Context) -> Option<&Membership> {
    cx.records.profile().boards.get(&cx.boards_server()?.root())
}

/// Whether the game may have something to send to the present server.
pub(crate) fn is_active(cx: &Context) -> bool {
    membership(cx).is_some_and(|it| it.is_sending() || it.due_removal().is_some())
}

/// How this run, which is over, stands with its board.
pub(crate) fn state(play: &Play, cx: &Context) -> Option<EntryState> {
    let (board, membership) = (board_of(play)?, membership(cx).filter(|it| it.is_sending())?);
    cx.environment.part(parts::Boards)?.run(|| match play.score() {
        _ if play.conditions().is_slow() => Some(EntryState::Slowed),
        0 => Some(EntryState::NoScore),
        score => cx.boards.entry(board, score, membership),
    })
}

fn board_of(play: &Play) -> Option<Board> {
    Some(Board { mode: play.run().mode, period: Period::Day(play.conditions().daily?) })
}

/// A server takes the secret that was its own before it had TLS, or the one from a profile of version 1. If the game
/// has no server when it finds the latter, the next may be a stranger, so nothing is sent until the player asks again.
fn adopt_secret(server: Option<&str>, cx: &mut Context) {
    let (boards, now) = (&cx.records.profile().boards, cx.clock.moment());
    let Some(server) = server else {
        if boards.get(Memberships::UNKNOWN_SERVER).is_some_and(Membership::is_sending) {
            cx.records.edit().boards.get_mut(Memberships::UNKNOWN_SERVER).set_sending(false, now);
        }
        return;
    };
    let without_tls =
        server.strip_prefix("https").filter(|_| boards.get(server).is_none()).map(|rest| format!("http{rest}"));
    let mut earlier = [Memberships::UNKNOWN_SERVER].into_iter().chain(without_tls.as_deref());
    if let Some(earlier) = earlier.find(|name| boards.get(name).is_some()) {
        cx.records.edit().boards.transfer(earlier, server, now);
    }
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
