//! Getting into a room on a server, and out again. The game itself is in its mode's cabinet.

use games::world::{party, roam};
use goals::wardrobe::Worn;
use net::protocol::{Attire, Farewell, JoinRequest};
use net::{Ending, Session};

use super::runs::{begin, setup};
use super::travel::{go_to, go_to_menu};
use crate::cabinets;
use crate::context::Context;
use crate::notice::{Cause, Notice};
use crate::online::{self, Address, Call};
use crate::place::Place;
use crate::screen::Screen;

/// Online play ignores the speed setting.
const FULL_SPEED: u8 = 100;

pub(super) fn dial(call: Call, place: &mut Place, cx: &mut Context) {
    let worn = Worn::of(cx.records.profile());
    let session = Box::new(cx.online.dial(call, cx.mode, Attire::new(worn.outfit, worn.stamp)));
    go_to(Place::Connecting { session, back: way_back(place) }, place, cx);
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
    let can_read = !cx.environment.lacks(&roam::MODE);
    let heard = if can_read { std::mem::take(&mut cx.online.heard) } else { Vec::new() };
    if let Some(session) = place.session() {
        heard.into_iter().for_each(|heard| session.hear(heard));
    }
    enter_roam(place, cx);
    if let Some(play) = place.play_mut() {
        play.follow_room(cx);
    }
    enter_next_match(place, cx);
    let is_over = place.screen() == Screen::Over;
    if let Some(ending) = place.session().and_then(|session| session.ending()).filter(|_| !is_over) {
        end_session(ending, place, cx);
    }
    if let Some(session) = place.session() {
        cx.online.flush(session, &mut cx.outbox);
    }
}

/// After a failure to get into a room, the player is where they can try again.
fn way_back(place: &Place) -> Screen {
    match place {
        Place::Connecting { back, .. } => *back,
        Place::Menu(Screen::Friends | Screen::Hosting) => Screen::Friends,
        _ => Screen::Home,
    }
}

fn end_session(ending: Ending, place: &mut Place, cx: &mut Context) {
    if let Some(call) = cx.online.last_call.as_ref().and_then(|call| call.second_try(ending)) {
        return dial(call, place, cx);
    }
    match place {
        Place::Play(play) => play.finish(cx),
        _ => go_to_menu(Place::Menu(way_back(place)), place, cx),
    }
    let cause = (ending == Ending::Told(Farewell::RoomFailed)).then_some(Cause::RoomLost);
    cx.outbox.explain(online::explain(ending), cause);
}

fn enter_roam(place: &mut Place, cx: &mut Context) {
    if let Place::Connecting { session, .. } = place
        && session.mode() == Some(&roam::MODE)
        && let Some(client) = net::roam::Client::enter(session)
        && let Some(session) = take_session(place, cx)
    {
        let run = client.id();
        cx.mode = run.mode;
        let cabinet = cabinets::world::roam::online(setup(run, FULL_SPEED, cx), session, client);
        begin(run, FULL_SPEED, cabinet, place, cx);
    }
}

/// Each match in a Party room is a run of its own, and so is the wait for the first.
fn enter_next_match(place: &mut Place, cx: &mut Context) {
    let Some(session) = place.session().filter(|session| session.mode() == Some(&party::MODE)) else { return };
    // This has the page fetch Party's code, if a link has led here.
    cx.mode = &party::MODE;
    if !cx.environment.lacks(cx.mode)
        && let Some(client) = net::party::Client::join(session)
        && let Some(session) = take_session(place, cx)
    {
        begin(client.id(), FULL_SPEED, cabinets::world::party::online(session, client), place, cx);
    }
}

/// Leaves the place, but not its room.
fn take_session(place: &mut Place, cx: &mut Context) -> Option<Session> {
    let session = match std::mem::replace(place, Place::HOME) {
        Place::Connecting { session, .. } => Some(*session),
        other => {
            *place = other;
            place.play_mut()?.networked()?.take_session()
        }
    }?;
    go_to(Place::HOME, place, cx);
    cx.online.remember_seat(&session);
    Some(session)
}
