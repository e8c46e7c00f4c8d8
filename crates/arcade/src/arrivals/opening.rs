//! Opens an arrival, or holds it until the player has answered.

use games::GameId;
use net::protocol::{JoinRequest, RoomCode};
use synth::Sound;

use super::card::{self, ArrivalInput, ArrivalView, Matter};
use super::doorstep::Destination;
use super::reading;
use crate::action::Action;
use crate::cabinets::Control;
use crate::context::Context;
use crate::events::page::set_paused;
use crate::guard::Sleep;
use crate::input::Input;
use crate::moves::Move;
use crate::navigation::carry_out;
use crate::online::{Address, Call};
use crate::pause::Reason;
use crate::place::Place;
use crate::screen::Screen;
use crate::screens::editor::EditorInput;
use crate::screens::join::TableInput;
use crate::screens::updates;
use crate::{links, shelving};

pub(crate) fn follow(place: &mut Place, cx: &mut Context) {
    let Some(reading) = cx.doorstep.unread.take().and_then(|arrival| reading::read(arrival, cx)) else { return };
    match reading {
        Ok(Destination::Room { server, code, .. }) if is_in_room(&server, code, place, cx) => {}
        Ok(destination) if !card::is_worth_asking(&destination, place, cx) => {
            close_card(place, cx);
            open(destination, place, cx);
        }
        waiting => {
            let is_match = place.play().is_some_and(|play| play.is_match());
            cx.doorstep.guard.raise(if is_match { Sleep::MATCH_RESULT } else { Sleep::RESULT });
            cx.doorstep.waiting = Some(waiting);
            set_paused(Reason::Arrival, true, place, cx);
        }
    }
}

/// A friend's link is often pressed twice.
fn is_in_room(server: &Address, code: RoomCode, place: &mut Place, cx: &Context) -> bool {
    let is_seated = place.session().is_some_and(|session| session.ending().is_none() && session.room() == Some(code));
    is_seated && cx.online.last_call.as_ref().is_some_and(|call| call.server.root() == server.root())
}

/// While the card is showing, no press reaches what is behind it. What the page sends by itself does.
pub(crate) fn takes(input: &Input, cx: &Context) -> bool {
    cx.doorstep.is_asking()
        && !matches!(input, Input::Table(TableInput::Dropped(_)) | Input::Editor(EditorInput::CatchUp))
}

pub(crate) fn obey(input: &Input, place: &mut Place, cx: &mut Context) {
    let is_asleep = cx.doorstep.guard.left().is_some();
    let wants_it = match input {
        Input::Action(Action::Back | Action::SystemBack) => false,
        _ if is_asleep && is_tap(input) => return cx.doorstep.guard.tap(),
        Input::Arrival(answer) => *answer == ArrivalInput::Open,
        Input::Action(Action::Confirm) => false,
        _ => return,
    };
    // Whoever presses a button is here, even if the page never heard that it had the focus back.
    cx.pauses.set(Reason::Focus, false);
    let wants_update = wants_it && card::offers_update(place, cx);
    if let Some(destination) = close_card(place, cx).filter(|_| wants_it) {
        open(destination, place, cx);
    } else if wants_update && let Some(next) = updates::open(place.screen(), cx) {
        carry_out(next, place, cx);
    }
    cx.outbox.play(Sound::Button);
}

/// A mouse or a stick that only moves is not one.
fn is_tap(input: &Input) -> bool {
    match input {
        Input::Control(control) | Input::Table(TableInput::Control(_, control)) => {
            matches!(control, Control::Primary | Control::Tap { .. })
        }
        input => matches!(input, Input::Action(_) | Input::Arrival(_)),
    }
}

pub(crate) fn view(place: &Place, cx: &Context) -> Option<ArrivalView> {
    let matter = match cx.doorstep.waiting.as_ref()? {
        Ok(destination) => card::question(destination, place, cx),
        Err(trouble) => Matter::Trouble(trouble.clone()),
    };
    Some(ArrivalView {
        matter,
        is_armed: cx.doorstep.guard.left().is_none(),
        offers_update: card::offers_update(place, cx),
    })
}

fn close_card(place: &mut Place, cx: &mut Context) -> Option<Destination> {
    set_paused(Reason::Arrival, false, place, cx);
    cx.doorstep.guard.raise(Sleep::NONE);
    cx.doorstep.waiting.take()?.ok()
}

/// By way of the home, so that it opens the same wherever the player was. It stores nothing of its own.
fn open(destination: Destination, place: &mut Place, cx: &mut Context) {
    carry_out(Move::To(Screen::Home), place, cx);
    (cx.launcher.linked, cx.online.invitation) = (None, None);
    let next = match destination {
        Destination::Home(mode) => {
            cx.mode = mode;
            Move::Stay
        }
        Destination::Challenge(challenge) => links::offer(challenge, cx).unwrap_or(Move::Stay),
        Destination::Stage(mode, number) => {
            cx.mode = mode;
            Move::Stage(Ok(number))
        }
        Destination::Made(made, to_beat) => {
            cx.showcase.show(shelving::recognise(&made, cx), to_beat);
            Move::To(Screen::Made)
        }
        Destination::Room { server, code } => {
            // The room's welcome will say which mode.
            cx.mode = GameId::World.original_mode();
            Move::Dial(Call::new(server, JoinRequest::Room(code)))
        }
        Destination::Replay(replay) => Move::Watch(replay),
    };
    carry_out(next, place, cx);
}
