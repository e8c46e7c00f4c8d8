//! What a player wears in a room. The server passes it on without knowing any item, and no rule reads it.

use games::world::SEATS;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const LONGEST_ID: usize = 24;

/// The id of a wardrobe item: up to 24 small letters, digits and dashes. The default is empty, and names none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ItemId {
    bytes: [u8; LONGEST_ID],
    length: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attire {
    pub outfit: ItemId,
    pub stamp: ItemId,
}

/// By seat. A bot wears the default.
pub type Attires = [Attire; SEATS];

impl ItemId {
    /// Anything that is not an id becomes the empty one, so that it costs nobody their seat.
    pub fn new(text: &[u8]) -> Self {
        let mut id = Self::default();
        if text.len() <= LONGEST_ID && text.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')) {
            id.bytes[..text.len()].copy_from_slice(text);
            id.length = text.len() as u8;
        }
        id
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length.into()]
    }
}

impl Attire {
    pub fn new(outfit: &str, stamp: &str) -> Self {
        Self { outfit: ItemId::new(outfit.as_bytes()), stamp: ItemId::new(stamp.as_bytes()) }
    }
}

impl Serialize for ItemId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.as_bytes())
    }
}

impl<'de> Deserialize<'de> for ItemId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&[u8]>::deserialize(deserializer).map(Self::new)
    }
}
