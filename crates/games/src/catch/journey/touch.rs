//! What comes of touching an emoji.

use super::state::Waste;
use super::{Event, Flight, Guise, Journey, Millis, Role};
use crate::catch::{Bonus, Emoji, Point};

impl Journey {
    pub(super) fn touch(&mut self, index: usize, at: Point, seen: Millis, events: &mut Vec<Event>) {
        let flight = self.flights[index].clone();
        let (id, look, centre) = (flight.id, self.look(&flight), flight.centre(self.field, seen));
        let is_waiting = look.guise == Guise::Waiting;

        match flight.role {
            Role::Boss => self.press_boss(at, seen, events),
            role if is_waiting && (role == Role::Part || !self.tuning.spoils_dishes) => {
                events.push(Event::Blocked { at });
            }
            _ if flight.cover.is_some() => self.uncover(index, centre, events),
            Role::Spike => {
                self.flights.remove(index);
                let is_hurt = self.sting(events);
                events.push(if is_hurt {
                    Event::Stung { id, at: centre }
                } else {
                    Event::Vaporised { id, at: centre }
                });
            }
            _ if is_waiting => {
                self.flights.remove(index);
                self.spoil_dish(id, centre, events);
            }
            _ => {
                self.flights.remove(index);
                self.catch(&flight, look.is_wanted, centre, events);
            }
        }
    }

    /// Dazes the finger, and returns whether that cost a heart.
    pub(super) fn sting(&mut self, events: &mut Vec<Event>) -> bool {
        self.dazed_until = self.tick + self.tuning.mercy;
        self.lose_heart(events)
    }

    /// A spike that comes out of a cloud is as new, so a second tap that is already on its way does no harm.
    fn uncover(&mut self, index: usize, at: Point, events: &mut Vec<Event>) {
        let flight = &mut self.flights[index];
        flight.cover = None;
        if flight.role == Role::Spike {
            flight.appeared = self.now;
        }
        self.waste = Waste::default();
        self.combo.keep_alive();
        events.push(Event::Uncovered { at });
    }

    fn catch(&mut self, flight: &Flight, is_gold: bool, at: Point, events: &mut Vec<Event>) {
        let Flight { id, role, emoji, .. } = *flight;
        *self.caught.entry(emoji).or_default() += 1;
        if role.is_bonus() {
            self.reward(0);
            let bonus = Bonus::ALL.into_iter().find(|&bonus| Emoji::Bonus(bonus).character() == emoji);
            events.push(Event::Collected { id, at, bonus });
        } else {
            let points = self.reward(self.tuning.points(role, is_gold) * if flight.is_frozen { 2 } else { 1 });
            events.push(Event::Caught { id, at, points, is_gold, combo: self.combo.length });
            self.cook(emoji, events);
        }
        self.set_off(flight, events);
    }

    /// Extends the combo, and returns the points with its multiplier.
    pub(super) fn reward(&mut self, points: u32) -> u32 {
        self.waste = Waste::default();
        self.combo.extend();
        let points = points * self.combo.multiplier();
        self.score += points;
        points
    }
}
