//! How one of the population steers a figure.

use std::mem::discriminant;

use games::world::party::{Field, Order, Party};
use games::world::{Angle, SECOND, Seat, Spot, TILE};
use games::{Dice, Tick};

use super::aim::{self, Aim};
use crate::people::{Gaze, Person, chance};

/// In seconds.
const ATTENTION_SPAN: f64 = 25.0;
/// A rival who is this near is worth a dash, and so is a walk that is longer.
const NEAR: i32 = 3 * TILE;

/// The thumb moves once in each reaction time, toward whatever they are following. A change of mind, such as to flee
/// or to stop, must have come half of that earlier, so on average they answer it a whole reaction time late. While they
/// look away, the thumb stays as it was.
pub struct Thumb {
    seat: Seat,
    person: Person,
    gaze: Gaze,
    seen: Option<Aim>,
    next_move: Tick,
}

impl Thumb {
    pub fn new(seat: Seat, person: Person, dice: &mut Dice) -> Self {
        Self { seat, person, gaze: Gaze::new(ATTENTION_SPAN, dice), seen: None, next_move: 0 }
    }

    pub fn act(&mut self, party: &Party, tick: Tick, dice: &mut Dice) -> Vec<Order> {
        if tick < self.next_move || self.gaze.is_away(f64::from(tick) / f64::from(SECOND), dice) {
            return Vec::new();
        }
        self.next_move = tick + (self.person.reaction_ms / 2000.0 * f64::from(SECOND)).round() as Tick;
        let aim = aim::obvious(self.seat, party);
        let Some(earlier) = self.seen.take() else {
            self.seen = Some(aim);
            return Vec::new();
        };
        self.steer(if discriminant(&aim) == discriminant(&earlier) { aim } else { earlier }, &party.field, dice)
    }

    /// A slip is up to a quarter turn off. Whoever slides more in Catch dashes more here.
    fn steer(&self, aim: Aim, field: &Field, dice: &mut Dice) -> Vec<Order> {
        let here = field.at(self.seat);
        let to = match aim {
            Aim::Toward(spot) => spot,
            Aim::AwayFrom(spot) => escape(here, spot, field),
            Aim::Freeze => return vec![Order::Walk(None)],
        };
        let error = match chance::happens(dice, self.person.slips) {
            true => dice.within(-Angle::QUARTER..=Angle::QUARTER),
            false => chance::error(dice, self.person.aim_error / 12.0) as i32,
        };
        let is_rival_near = field.foes(self.seat).any(|foe| here.is_within(NEAR, field.at(foe)));
        let would_dash = is_rival_near || !here.is_within(NEAR, to);
        let dashes = would_dash && chance::happens(dice, 0.15 + 0.35 * self.person.sliding);
        let walk = Order::Walk(Some(field.arena.way(here, to).turned(error)));
        [walk].into_iter().chain(dashes.then_some(Order::Dash)).collect()
    }
}

/// Nobody runs into a fence for long.
fn escape(here: Spot, threat: Spot, field: &Field) -> Spot {
    let ways = [-2, 2, -1, 1, 0].map(|eighths| here.moved(threat.toward(here).turned(32 * eighths), 2 * TILE));
    let open = ways.into_iter().filter(|&to| field.arena.is_safe(to));
    open.max_by_key(|to| to.distance_squared(threat)).unwrap_or(field.arena.centre())
}
