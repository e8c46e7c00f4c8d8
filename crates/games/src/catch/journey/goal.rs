//! How a stage's goal and its stars stand.

use serde::Serialize;
use ts_rs::TS;

use super::stage::{Condition, Goal};
use super::{Event, Flight, FlightId, Journey, Point, Role, SECOND};
use crate::Outcome;

/// One thing that a stage asks for, and how much of it there is so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Measure {
    #[ts(type = r#""collect" | "score" | "survive" | "combo" | "recipe" | "boss" | "unhurt" | "spare""#)]
    pub kind: &'static str,
    pub emoji: Option<&'static str>,
    pub value: u32,
    pub target: u32,
}

/// The dish that is being made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Order {
    pub dish: &'static str,
    pub ingredients: Vec<&'static str>,
    /// How many of them are in.
    pub done: usize,
}

impl Measure {
    pub fn is_met(&self) -> bool {
        self.value >= self.target
    }
}

impl Journey {
    /// The stage is cleared when all of these are met.
    pub fn goals(&self) -> Vec<Measure> {
        let measure = |kind, emoji, value: u32, target| Measure { kind, emoji, value: value.min(target), target };
        vec![match self.stage.goal {
            Goal::Collect(ref wanted) => {
                return wanted
                    .iter()
                    .map(|&(emoji, count)| measure("collect", Some(emoji), self.count(emoji), count))
                    .collect();
            }
            Goal::Score(target) => measure("score", None, self.score, target),
            Goal::Survive => {
                let friend = self.stage.items().find(|item| item.role == Role::Friend).map(|item| item.emoji);
                measure("survive", friend, self.stage.seconds.saturating_sub(self.seconds_left()), self.stage.seconds)
            }
            // A result tells how near the player came.
            Goal::Combo(target) if self.outcome.is_some() => measure("combo", None, self.combo.longest, target),
            Goal::Combo(target) => measure("combo", None, self.combo.length, target),
            Goal::Recipe { dishes, .. } => measure("recipe", self.order().map(|order| order.dish), self.dishes, dishes),
            Goal::Boss { emoji, ref phases } => {
                measure("boss", Some(emoji), self.damage(), phases.iter().map(|phase| phase.health).sum())
            }
        }]
    }

    /// Those of the second and third star.
    pub fn conditions(&self) -> [Measure; 2] {
        self.stage.stars.map(|condition| {
            let (kind, emoji, value, target) = match condition {
                Condition::Unhurt => ("unhurt", None, (!self.is_hurt).into(), 1),
                // By the stage's own clock, which a continue does not wind back.
                Condition::Spare(target) => {
                    ("spare", None, self.stage.seconds.saturating_sub(self.tick / SECOND), target)
                }
                Condition::Score(target) => ("score", None, self.score, target),
                Condition::Combo(target) => ("combo", None, self.combo.longest, target),
                Condition::Catch(emoji, target) => ("collect", Some(emoji), self.count(emoji), target),
            };
            Measure { kind, emoji, value, target }
        })
    }

    /// None until the stage is cleared. A continue forfeits the third.
    pub fn stars(&self) -> u8 {
        if self.outcome != Some(Outcome::Won) {
            return 0;
        }
        let stars = 1 + self.conditions().iter().filter(|condition| condition.is_met()).count() as u8;
        if self.continues > 0 { stars.min(2) } else { stars }
    }

    pub fn order(&self) -> Option<Order> {
        let Goal::Recipe { menu, .. } = &self.stage.goal else { return None };
        let (dish, ingredients) = menu[self.dishes as usize % menu.len()];
        Some(Order {
            dish,
            ingredients: ingredients.iter().flatten().map(|item| item.emoji).collect(),
            done: self.ingredients,
        })
    }

    pub(super) fn is_goal_met(&self) -> bool {
        self.goals().iter().all(Measure::is_met)
    }

    pub(super) fn is_asked_for(&self, flight: &Flight) -> bool {
        match &self.stage.goal {
            Goal::Collect(wanted) => {
                wanted.iter().any(|&(emoji, count)| emoji == flight.emoji && self.count(emoji) < count)
            }
            Goal::Recipe { .. } => self.next_ingredient() == Some(flight.emoji),
            Goal::Boss { .. } => self.next_part() == Some(flight.id),
            _ => false,
        }
    }

    pub(super) fn is_out_of_turn(&self, flight: &Flight) -> bool {
        let is_in_line = match &self.stage.goal {
            Goal::Recipe { menu, .. } => {
                menu.iter().flat_map(|dish| dish.1.iter()).flatten().any(|item| item.emoji == flight.emoji)
            }
            _ => flight.role == Role::Part && self.is_boss_crawling(),
        };
        is_in_line && !self.is_asked_for(flight)
    }

    pub(super) fn cook(&mut self, emoji: &str, events: &mut Vec<Event>) {
        let Some(order) = self.order().filter(|_| self.next_ingredient() == Some(emoji)) else { return };
        self.ingredients += 1;
        if self.ingredients == order.ingredients.len() {
            (self.dishes, self.ingredients) = (self.dishes + 1, 0);
            self.score += self.tuning.dish_points;
            events.push(Event::DishServed { dish: order.dish });
        }
    }

    pub(super) fn spoil_dish(&mut self, id: FlightId, at: Point, events: &mut Vec<Event>) {
        self.ingredients = 0;
        events.push(Event::DishSpoiled { id, at });
        self.combo.end(events);
    }

    fn next_ingredient(&self) -> Option<&'static str> {
        let Goal::Recipe { menu, .. } = &self.stage.goal else { return None };
        menu[self.dishes as usize % menu.len()].1.iter().flatten().nth(self.ingredients).map(|item| item.emoji)
    }

    fn count(&self, emoji: &str) -> u32 {
        self.caught.get(emoji).copied().unwrap_or(0)
    }
}
