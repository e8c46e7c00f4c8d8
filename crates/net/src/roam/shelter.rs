//! Keeps a person who is away safe for as long as their seat is held, but is no way out of a fight.

use games::Tick;
use games::world::SECOND;
use games::world::roam::Order;

/// A person who has sent nothing for this long is away.
const AWAY: Tick = SECOND;
/// Gaps up to this long are only jitter.
const JITTER: Tick = SECOND / 5;
/// A fight is over this long after its last blow.
const FIGHT: Tick = 3 * SECOND;
/// The shield is given this much at a time, so that it seldom changes in an update.
const SHIELD: u8 = 4 * SECOND as u8;

#[derive(Default)]
pub struct Shelter {
    fighting_until: Tick,
    is_up: bool,
}

impl Shelter {
    /// The person has dealt a blow or taken one. A bot cannot start a fight with someone who has gone.
    pub fn note_blow(&mut self, tick: Tick, silence: Tick, is_from_a_bot: bool) {
        if !is_from_a_bot || silence <= JITTER {
            self.fighting_until = tick + FIGHT;
        }
    }

    /// The shield falls with the person's first command, so nobody walks about under it.
    pub fn order(&mut self, tick: Tick, silence: Tick, shielded_until: Tick) -> Option<Order> {
        let is_due = silence >= AWAY && tick >= self.fighting_until;
        let wants_more = is_due && shielded_until < tick + SECOND;
        let falls = self.is_up && !is_due;
        self.is_up = is_due && (self.is_up || wants_more);
        if wants_more { Some(Order::Shield(SHIELD)) } else { falls.then_some(Order::Shield(0)) }
    }
}
