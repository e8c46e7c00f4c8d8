//! Which room to ask for, and of which server: from a button, a typed code, a link, a portal or a reloaded page's ticket.

use games::GameId;
use games::world::party;
use net::protocol::JoinRequest;

use crate::context::Context;
use crate::moves::Move;
use crate::notice::Notice;
use crate::online::{Call, Invitation, Ticket};
use crate::screen::Screen;
use crate::typed::{self, Text};

/// Asks the usual server.
pub(crate) fn dial(request: JoinRequest, cx: &mut Context) -> Move {
    let Some(server) = cx.online.server(cx.settings()) else {
        cx.outbox.notify(Notice::NoServer);
        return Move::Stay;
    };
    Move::Dial(Call::new(server, request))
}

/// Takes a room's code, or an invitation, which in the app names the server too.
pub(crate) fn join(typed: &str, cx: &mut Context) -> Option<Move> {
    let codes = Text::new(typed).and_then(|text| typed::room_codes(&text));
    let (code, other_reading) = codes.map_err(|mistake| cx.outbox.refuse(Some(Notice::NoSuchRoom), mistake)).ok()?;
    let link = typed.contains("room=").then(|| typed::address(typed));
    let Some(server) = cx.online.server_of(link.as_deref().and_then(typed::server_in_link), cx.settings()) else {
        cx.outbox.notify(Notice::NoServer);
        return None;
    };
    choose_world(cx);
    if cx.environment.lacks(GameId::World.original_mode()) {
        cx.online.invitation = Some(Invitation::Link(typed.into()));
        return Some(Move::To(Screen::Home));
    }
    Some(Move::Dial(Call::by_code(server, code, other_reading)))
}

/// A Party room, since that waits for friends before it begins.
pub(crate) fn open_room(cx: &mut Context) -> Option<Move> {
    let call = Call::new(cx.online.server(cx.settings())?, JoinRequest::NewPrivate);
    cx.mode = &party::MODE;
    if cx.environment.lacks(cx.mode) {
        cx.online.invitation = Some(Invitation::Call(call));
        return None;
    }
    Some(Move::Dial(call))
}

/// The seat is asked for as soon as the page can draw World.
pub(crate) fn return_to_seat(ticket: Ticket, cx: &mut Context) -> Move {
    choose_world(cx);
    cx.online.invitation = Some(Invitation::Ticket(ticket));
    Move::To(Screen::Home)
}

/// For when the page has fetched a game's code, which an invitation may have been waiting for.
pub(crate) fn accept(cx: &mut Context) -> Option<Move> {
    match cx.online.invitation.take().filter(|_| cx.mode.game == GameId::World)? {
        Invitation::Link(code) => join(&code, cx),
        Invitation::Ticket(ticket) => Some(Move::Dial(Call::by_ticket(cx.online.server(cx.settings())?, ticket))),
        Invitation::Call(call) => Some(Move::Dial(call)),
    }
}

/// Asks again for the room that could not be reached.
pub(crate) fn retry(cx: &mut Context) -> Option<Move> {
    cx.online.invitation = Some(cx.online.missed.take_if(|_| cx.mode.game == GameId::World)?);
    accept(cx)
}

/// The room's welcome will say which mode.
fn choose_world(cx: &mut Context) {
    if cx.mode.game != GameId::World {
        cx.mode = GameId::World.original_mode();
    }
}
