//! What version 1 hashes of a game of Classic. Released: nothing here may change.

use super::{Catch, Flight};
use crate::Fingerprint;

/// An emoji is hashed as its character.
pub fn digest(game: &Catch) -> Fingerprint {
    let Catch { field, clock, spawner, bonuses, .. } = game;
    let flight = |&Flight { id, emoji, size, radius, born, duration, base, lane, sway, phase, .. }: &Flight| {
        (id, emoji, size, radius, born, duration, base, lane, sway, phase)
    };
    Fingerprint::of(&(
        (field.width, field.height, clock.now, clock.past),
        (&spawner.dice, spawner.next_id, spawner.wait, spawner.lane),
        Vec::from_iter(game.flights.iter().map(flight)),
        (bonuses.boost, bonuses.parcel),
        (game.level, game.level_age, game.bar, game.score, &game.caught, game.continues, game.outcome),
    ))
}
