//! What crosses the WebSocket: one postcard value in each binary message. docs/server.md describes the exchange.
//!
//! The types in this file are version 1, which is released and never changes.

mod attire;
mod code;
mod compact;
mod farewell;
mod handshake;
pub mod party;
pub mod v2;

pub use attire::{Attire, Attires, ItemId};
pub use code::{RoomCode, Token};
pub use compact::CompactUpdate;
pub use farewell::Farewell;
use games::world::Seat;
use games::world::roam::Snapshot;
pub use games::world::roam::{Delta, Update};
use games::{Seed, Tick};
pub use handshake::{Admission, Hello};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[deprecated(note = "renamed to `JoinRequest`")]
pub use self::JoinRequest as Wish;
use crate::{Batch, Number};

/// The version of the types in this file. A client that sends it is answered with a [`ToClient::Welcome`].
pub const VERSION: u16 = 1;
/// The newest version that this build speaks. It speaks every earlier one too.
pub const NEWEST_VERSION: u16 = v2::VERSION;
/// Ticks from one update to the next, and commands in a batch. That makes 15 messages a second each way.
pub const INTERVAL: Tick = 2;
/// The same on a crowded server, in a room whose clients all know [`v2::Pace`]. That makes 10 messages a second.
pub const CROWDED_INTERVAL: Tick = 3;
/// The first byte of a hello in every version. The version follows it.
const HELLO_TAG: u8 = 0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToServer {
    /// The first message. It must stay the first variant, with the version first, so that any version can read that far.
    Hello {
        version: u16,
        wish: JoinRequest,
    },
    Commands(Batch),
    Ping(u8),
    /// Gives up the seat at once.
    Leave,
}

/// Which room a client asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JoinRequest {
    Public,
    NewPrivate,
    Room(RoomCode),
    Rejoin(Token),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "nearly every message is the large one")]
pub enum ToClient {
    Welcome(Box<Welcome>),
    Update { ack: Number, update: Update },
    Pong(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    pub seat: Seat,
    pub seed: Seed,
    pub token: Token,
    pub is_private: bool,
    /// The first update builds on this.
    pub snapshot: Snapshot,
}

impl ToServer {
    /// A hello of any version that this build speaks is read as [`ToServer::Hello`], without what later versions add.
    pub fn decode(bytes: &[u8]) -> Result<Self, Farewell> {
        match bytes.first() {
            Some(&HELLO_TAG) => {
                Hello::decode(bytes).map(|hello| Self::Hello { version: hello.version(), wish: hello.request() })
            }
            _ => decode(bytes).ok_or(Farewell::Malformed),
        }
    }
}

impl ToClient {
    /// The same bytes as [`ToClient::Update`], from an [`Update`] that was encoded once for the whole room.
    pub fn update_for(ack: Number, encoded: &[u8]) -> Vec<u8> {
        const UPDATE: u8 = 1;
        with_ack(UPDATE, ack, encoded)
    }
}

fn with_ack(tag: u8, ack: Number, encoded: &[u8]) -> Vec<u8> {
    let mut header = [0; 6];
    [postcard::to_slice(&(tag, ack), &mut header).map_or(&[][..], |used| used), encoded].concat()
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("messages are plain data")
}

/// `None` unless the bytes are exactly one value.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().filter(|(_, rest)| rest.is_empty()).map(|(value, _)| value)
}
