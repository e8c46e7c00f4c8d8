//! What goes into and comes out of a session.

use games::world::roam::{Event, Snapshot};

use crate::protocol::Farewell;
use crate::{Client, Number};

/// A command for the shell to carry out on its one socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wire {
    /// Opens this URL. The shell closes any earlier socket, and reports nothing more from it.
    Open(String),
    Send(Vec<u8>),
    /// Closes the socket once the earlier messages are sent.
    Close,
}

/// An event on that socket, which the shell reports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Opened,
    Message(Vec<u8>),
    /// With the close code, or with 1006 if it broke or never opened.
    Closed(u16),
}

/// What a message from the server means for the game.
pub enum SessionEvent {
    /// The player has a seat for the first time.
    Seated(Box<Client>),
    /// The player has the same seat again, on a new connection.
    Reseated(Snapshot),
    Update {
        ack: Number,
        snapshot: Snapshot,
        events: Vec<Event>,
    },
}

/// Why a session is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Unreachable,
    Lost,
    Told(Farewell),
}
