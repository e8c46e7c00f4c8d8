use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use net::Session;
use net::protocol::{self, JoinRequest, Token};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::address::Address;

/// The room that the player is in, or was last in.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeatView {
    pub code: String,
    /// `None` on a portal, which allows no outside links.
    pub link: Option<String>,
    pub is_private: bool,
    /// For the page to keep through a reload, and give back as [`crate::Page::ticket`].
    pub ticket: Option<String>,
}

impl SeatView {
    pub(super) fn new(ticket: Ticket, server: &Address) -> Self {
        Self {
            code: ticket.token.room.to_string(),
            link: Some(server.invitation(ticket.token.room)),
            is_private: ticket.is_private,
            ticket: Some(STANDARD.encode(protocol::encode(&ticket))),
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub token: Token,
    is_private: bool,
}

impl Ticket {
    pub fn of(session: &Session) -> Option<Self> {
        Some(Self { token: session.token()?, is_private: session.is_private() })
    }

    pub fn parse(text: &str) -> Option<Self> {
        protocol::decode(&STANDARD.decode(text).ok()?)
    }

    /// For when the seat is no longer held.
    pub fn way_back(self) -> JoinRequest {
        if self.is_private { JoinRequest::Room(self.token.room) } else { JoinRequest::Public }
    }
}
