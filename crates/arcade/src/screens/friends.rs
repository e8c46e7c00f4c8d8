//! The ways into a private room, and the question before hosting one.

use net::protocol::JoinRequest;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::context::Context;
use crate::moves::Move;
use crate::screen::Screen;
use crate::{invitations, links};

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FriendsInput {
    CreateRoom,
    /// A room's code or an invitation, as typed or pasted.
    Join(String),
    /// Agrees to run a server on this device.
    Host,
    /// On the home: asks again for the room that could not be reached.
    BackToRoom,
}

pub(crate) fn obey(input: FriendsInput, screen: Screen, cx: &mut Context) -> Option<Move> {
    match (input, screen) {
        (FriendsInput::CreateRoom, Screen::Friends) => Some(invitations::dial(JoinRequest::NewPrivate, cx)),
        (FriendsInput::Join(text), Screen::Friends) => links::read_typed(&text, links::TextBox::Room, cx),
        (FriendsInput::Host, Screen::Hosting) => {
            cx.online.start_hosting(&mut cx.outbox);
            Some(Move::Stay)
        }
        (FriendsInput::BackToRoom, Screen::Home) => invitations::retry(cx),
        _ => None,
    }
}
