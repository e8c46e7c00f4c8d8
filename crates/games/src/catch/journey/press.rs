//! What a press does.

use super::{Event, Flight, Guise, Journey, Millis, Role};
use crate::catch::{Bonus, Emoji, Kind, Point, Press};

impl Journey {
    pub(super) fn press(&mut self, Press { at, lag_ms }: Press, events: &mut Vec<Event>) {
        let seen = self.seen(lag_ms);
        let Some(index) = self.target(at, seen) else { return self.miss(at, seen, events) };
        let flight = self.flights[index].clone();
        let (id, look, centre) = (flight.id, self.look(&flight), flight.centre(self.field, seen));

        match flight.role {
            Role::Boss => self.press_boss(at, seen, events),
            Role::Part if look.guise == Guise::Waiting => events.push(Event::Blocked { at }),
            _ if flight.cover.is_some() => self.uncover(index, centre, events),
            Role::Spike => {
                self.flights.remove(index);
                let is_hurt = self.lose_heart(events);
                events.push(if is_hurt {
                    Event::Stung { id, at: centre }
                } else {
                    Event::Vaporised { id, at: centre }
                });
            }
            _ if look.guise == Guise::Waiting => {
                self.flights.remove(index);
                self.spoil_dish(id, centre, events);
            }
            _ => {
                self.flights.remove(index);
                self.catch(&flight, look.is_wanted, centre, events);
            }
        }
    }

    /// The one emoji that a press takes. Doubt goes the player's way: first the nearest good one within reach, then one
    /// that is better left alone and is squarely hit, and last the boss, which is under them all.
    fn target(&self, at: Point, seen: Millis) -> Option<usize> {
        let touched = |(index, flight): (usize, &Flight)| {
            let (rank, radius) = match self.look(flight) {
                _ if flight.role == Role::Boss => (2, flight.radius),
                look if look.is_worth_a_press() => (0, flight.radius.max(self.tuning.reach)),
                look if look.kind == Kind::Bad && seen - flight.appeared < self.tuning.noticed_after => return None,
                _ => (1, self.tuning.sting),
            };
            let centre = flight.centre(self.field, seen);
            at.is_within(radius, centre).then(|| (rank, at.distance_squared(centre), index))
        };
        self.flights
            .iter()
            .enumerate()
            .filter(|(_, flight)| flight.is_flying(seen))
            .filter_map(touched)
            .min()
            .map(|it| it.2)
    }

    fn miss(&mut self, at: Point, seen: Millis, events: &mut Vec<Event>) {
        let slack = self.tuning.near_miss - self.tuning.reach;
        let is_near = |flight: &Flight| {
            flight.is_flying(seen)
                && at.is_within(flight.radius.max(self.tuning.reach) + slack, flight.centre(self.field, seen))
        };
        if !self.flights.iter().any(is_near) {
            self.combo.end(events);
        }
        events.push(Event::Missed { at });
    }

    /// A spike that comes out of a cloud is as new, so a second tap that is already on its way does no harm.
    fn uncover(&mut self, index: usize, at: Point, events: &mut Vec<Event>) {
        let flight = &mut self.flights[index];
        flight.cover = None;
        if flight.role == Role::Spike {
            flight.appeared = self.now;
        }
        self.combo.keep_alive();
        events.push(Event::Uncovered { at });
    }

    fn catch(&mut self, flight: &Flight, is_gold: bool, at: Point, events: &mut Vec<Event>) {
        let Flight { id, role, emoji, .. } = *flight;
        *self.caught.entry(emoji).or_default() += 1;
        if role.is_bonus() {
            self.combo.extend();
            let bonus = Bonus::ALL.into_iter().find(|&bonus| Emoji::Bonus(bonus).character() == emoji);
            events.push(Event::Collected { id, at, bonus });
        } else {
            let points = self.reward(role.points() * if flight.is_frozen { 2 } else { 1 });
            events.push(Event::Caught { id, at, points, is_gold, combo: self.combo.length });
            self.cook(emoji, events);
        }
        self.set_off(flight, events);
    }

    /// Extends the combo, and returns the points with its multiplier.
    pub(super) fn reward(&mut self, points: u32) -> u32 {
        self.combo.extend();
        let points = points * self.combo.multiplier();
        self.score += points;
        points
    }
}
