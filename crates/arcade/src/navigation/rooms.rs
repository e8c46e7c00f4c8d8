//! Getting into a room on a server, and out again. The game itself is in its mode's cabinet.

use goals::wardrobe::Worn;
use net::protocol::{Attire, Farewell, JoinRequest};
use net::{Ending, Session};
use parts::{Part, Rest, WorldRooms};

use super::seating;
use super::travel::{go_to, go_to_menu};
use crate::context::Context;
use crate::notice::{Cause, Notice};
use crate::online::{Address, Call, Invitation};
use crate::place::Place;
use crate::screen::Screen;

/// No session exists until [`Rest`] has come.
pub(super) fn dial(call: Call, place: &mut Place, cx: &mut Context) {
    let Some(rest) = cx.environment.part(Rest) else { return cx.outbox.notify(Notice::CannotLoad) };
    rest.run(|| {
        let worn = Worn::of(cx.records.profile());
        let session = Box::new(cx.online.dial(call, cx.mode, Attire::new(worn.outfit, worn.stamp)));
        go_to(Place::Connecting { session, back: way_back(place) }, place, cx);
    });
}

/// Enters a new room on this device's own server, which is listening at `address` unless it could not start.
pub(crate) fn host(address: Option<&str>, place: &mut Place, cx: &mut Context) {
    match address.and_then(Address::parse) {
        Some(address) => dial(Call::new(address, JoinRequest::NewPrivate), place, cx),
        None => {
            go_to_menu(Place::Menu(way_back(place)), place, cx);
            cx.outbox.notify(Notice::CannotHost);
        }
    }
}

/// Hands on what the socket did, and leaves the room if the session has ended.
pub(crate) fn follow(place: &mut Place, cx: &mut Context) {
    if let Some(rooms) = cx.environment.part(WorldRooms) {
        rooms.run(|| follow_socket(place, cx));
    }
    if let Some(ending) = place.session().and_then(|session| session.ending()).filter(|&it| it != Ending::Left) {
        end_session(ending, place, cx);
    }
    if let Some(session) = place.session() {
        cx.online.flush(session, &mut cx.outbox);
    }
}

fn follow_socket(place: &mut Place, cx: &mut Context) {
    let heard = std::mem::take(&mut cx.online.heard);
    if let Some(session) = place.session() {
        heard.into_iter().for_each(|heard| session.hear(heard));
    }
    seating::enter_roam(place, cx);
    if let Some(play) = place.play_mut() {
        seating::follow(play, cx);
    }
    seating::enter_next_match(place, cx);
}

/// After a failure to get into a room, the player is where they can try again.
fn way_back(place: &Place) -> Screen {
    match place {
        Place::Connecting { back, .. } => *back,
        Place::Menu(Screen::Friends | Screen::Hosting) => Screen::Friends,
        _ => Screen::Home,
    }
}

/// Asks for the seat again if the player has no run to be shown the end of, and otherwise says what happened.
fn end_session(ending: Ending, place: &mut Place, cx: &mut Context) {
    let (screen, call) = (place.screen(), cx.online.last_call.clone());
    let again = call.clone().and_then(|call| match (screen, ending) {
        // They have come back just as their time ran out, or were only waiting for a match or for its code.
        (Screen::Connecting | Screen::Ready | Screen::Playing, Ending::Told(Farewell::Away)) => Some(call),
        (Screen::Connecting | Screen::Ready, _) => call.second_try(ending),
        _ => None,
    });
    if let Some(call) = again {
        return dial(call, place, cx);
    }
    let notice = cx.online.explain(ending);
    if ending == Ending::Told(Farewell::Replaced) {
        cx.online.void_ticket();
    }
    place.session().into_iter().for_each(Session::leave);
    match (screen, place.play_mut()) {
        (Screen::Over, _) => {}
        (Screen::Playing | Screen::Paused, Some(play)) => play.finish(cx),
        _ => {
            go_to_menu(Place::Menu(way_back(place)), place, cx);
            let may_pass =
                !matches!(notice, Notice::NoSuchRoom | Notice::RoomClosed | Notice::RoomFull | Notice::OtherTab);
            cx.online.missed = call.filter(|call| may_pass && call.is_way_back()).map(Invitation::Call);
        }
    }
    let cause = (ending == Ending::Told(Farewell::RoomFailed)).then_some(Cause::RoomLost);
    cx.outbox.explain(notice, cause);
}
