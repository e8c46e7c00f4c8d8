//! Where power-ups appear, and what they do.

use super::{Call, Deed, Event, Field, Power, PowerUp, Powers};
use crate::world::{SECOND, Seat, Spot, TILE};

/// A new power-up goes to the fairest of this many spots.
const CANDIDATES: usize = 12;
/// It would be no race for one that appeared nearer than this to somebody.
const NEAREST: i32 = 2 * TILE;

impl Field {
    /// `last` is asked only when one appears.
    pub(super) fn tend_power_up(&mut self, last: impl FnOnce() -> Option<Seat>, events: &mut Vec<Event>) {
        let Some(powers) = &self.tuning.powers else { return };
        if let Some(PowerUp { power, at }) = self.power_up {
            self.power_up = Some(PowerUp { power, at: self.arena.carry(at) });
            if let Some(seat) = self.taker(at, powers.reach, |_| true) {
                self.power_up = None;
                self.empower(seat, power, powers, events);
            }
        } else if self.played() % powers.gap == powers.gap / 2 && self.left > 3 * SECOND {
            let at = self.fair_spot(last(), powers);
            self.power_up = Some(PowerUp { power: self.dice.pick(&Power::ALL), at });
            events.push(Event::Call(Call::PowerUp));
        }
    }

    /// About as far from each figure, but nearer to the last.
    fn fair_spot(&mut self, last: Option<Seat>, powers: &Powers) -> Spot {
        let spots = [(); CANDIDATES].map(|()| self.any_safe_spot());
        let unfairness = |&spot: &Spot| {
            let distance = |seat| self.at(seat).distance(spot);
            let walks = Seat::ALL.map(|seat| distance(seat) + if Some(seat) == last { powers.head_start } else { 0 });
            let mean = walks.iter().sum::<i32>() / walks.len() as i32;
            let is_a_gift = Seat::ALL.into_iter().any(|seat| distance(seat) < NEAREST);
            (is_a_gift, walks.iter().map(|walk| (walk - mean).abs()).sum::<i32>())
        };
        spots.into_iter().min_by_key(unfairness).unwrap_or(self.arena.centre())
    }

    fn empower(&mut self, seat: Seat, power: Power, powers: &Powers, events: &mut Vec<Event>) {
        self.tell(seat, Deed::Powered { power }, events);
        if power != Power::Freeze {
            return self.runners[seat.index()].empower(power, powers.length);
        }
        for foe in self.foes(seat) {
            if self.runners[foe.index()].freeze(powers.freeze) {
                self.tell(foe, Deed::Frozen, events);
            }
        }
    }
}
