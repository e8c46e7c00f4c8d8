//! A player's key is their secret with its server, as in `0123…@https://example.org`. It makes another device the same
//! player. The server is named so that no other is ever given that secret.

use boards::Secret;
use serde::Serialize;
use ts_rs::TS;

use crate::online::Address;

/// What came of a key that the player typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum KeyOutcome {
    Taken,
    NotAKey,
    OtherServer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct KeyView {
    /// `None` if the player has no secret here.
    pub own: Option<String>,
    pub outcome: Option<KeyOutcome>,
}

pub(super) fn write(secret: Secret, server: &str) -> String {
    format!("{secret}@{server}")
}

/// The key may be in the midst of a message.
pub(super) fn read(text: &str, server: &str) -> Result<Secret, KeyOutcome> {
    let key = |word: &str| {
        let (secret, address) = word.trim_matches(|sign: char| !sign.is_ascii_alphanumeric()).split_once('@')?;
        Some((Secret::parse(secret)?, Address::parse(address)?))
    };
    let (secret, address) = text.split_ascii_whitespace().find_map(key).ok_or(KeyOutcome::NotAKey)?;
    if address.root() == server { Ok(secret) } else { Err(KeyOutcome::OtherServer) }
}
