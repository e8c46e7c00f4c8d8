//! A start ticket is the time at which it was given, signed together with the player and the board. Nothing is stored
//! until it is used.

use boards::Refusal;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::store::{DayBoard, Millis, PlayerId, SigningKey};

pub fn issue(key: &SigningKey, board: DayBoard, player: PlayerId, now: Millis) -> String {
    let signature = sign(key, board, player, now).finalize().into_bytes();
    hex::encode([&now.to_be_bytes(), &signature[..16]].concat())
}

/// Returns when it was given.
pub fn read(key: &SigningKey, board: DayBoard, player: PlayerId, ticket: &str) -> Result<Millis, Refusal> {
    let [a, b, c, d, e, f, g, h, signature @ ..]: [u8; 24] =
        hex::FromHex::from_hex(ticket).or(Err(Refusal::BadTicket))?;
    let given = Millis::from_be_bytes([a, b, c, d, e, f, g, h]);
    sign(key, board, player, given).verify_truncated_left(&signature).map(|()| given).or(Err(Refusal::BadTicket))
}

fn sign(key: &SigningKey, board: DayBoard, player: PlayerId, given: Millis) -> Hmac<Sha256> {
    let signer = Hmac::new_from_slice(key).expect("HMAC takes a key of any length");
    signer.chain_update(given.to_be_bytes()).chain_update(player.0).chain_update(board.path())
}
