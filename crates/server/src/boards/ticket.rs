//! A start ticket is the time at which it was given, signed together with the player and the board. Nothing is stored
//! until it is used.

use boards::Refusal;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::store::{DayBoard, Millis, PlayerId, SigningKey};

/// By how much the clocks of a cluster's servers may differ.
const SKEW: Millis = 60_000;

pub fn issue(key: &SigningKey, board: DayBoard, player: PlayerId, now: Millis) -> String {
    let signature = sign(key, board, player, now).finalize().into_bytes();
    hex::encode([&now.to_be_bytes(), &signature[..16]].concat())
}

/// Returns when it was given. One from a clock that was ahead is refused, so that the game asks for another.
pub fn read(key: &SigningKey, board: DayBoard, player: PlayerId, ticket: &str, now: Millis) -> Result<Millis, Refusal> {
    let [a, b, c, d, e, f, g, h, signature @ ..]: [u8; 24] =
        hex::FromHex::from_hex(ticket).or(Err(Refusal::BadTicket))?;
    let given = Millis::from_be_bytes([a, b, c, d, e, f, g, h]);
    let is_signed = sign(key, board, player, given).verify_truncated_left(&signature).is_ok();
    if is_signed && given <= now + SKEW { Ok(given) } else { Err(Refusal::BadTicket) }
}

fn sign(key: &SigningKey, board: DayBoard, player: PlayerId, given: Millis) -> Hmac<Sha256> {
    let signer = Hmac::new_from_slice(key).expect("HMAC takes a key of any length");
    signer.chain_update(given.to_be_bytes()).chain_update(player.0).chain_update(board.path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_from_a_clock_that_was_hours_ahead_is_refused() {
        let (key, board, player) = ([7; 32], DayBoard { mode: &games::catch::rush::MODE, day: 9 }, PlayerId([1; 16]));
        let read_at_zero = |given| read(&key, board, player, &issue(&key, board, player, given), 0);
        assert_eq!([5000, 7_200_000].map(read_at_zero), [Ok(5000), Err(Refusal::BadTicket)]);
    }
}
