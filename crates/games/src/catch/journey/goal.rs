//! What a stage's goal asks for.

use serde::Serialize;
use ts_rs::TS;

use super::stage::{Emoji, Item};
use super::{Event, Flight, FlightId, Goal, Journey, Point, Role, Stage};

/// A stage's goal in pictures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "StageAim")]
pub struct Aim {
    #[ts(type = r#""collect" | "score" | "rescue" | "combo" | "recipe" | "boss""#)]
    pub kind: &'static str,
    /// What is worth the most: three kinds at most, and perhaps none.
    pub emoji: Vec<&'static str>,
}

/// The dish that is being made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Order {
    pub dish: &'static str,
    pub ingredients: Vec<&'static str>,
    /// How many of them are in.
    pub done: usize,
}

impl Aim {
    pub fn of(stage: &Stage) -> Self {
        let first = |role| Vec::from_iter(stage.items().find(|item| item.role() == role).map(|item| item.emoji));
        let (kind, emoji) = match &stage.goal {
            Goal::Collect(wanted) => ("collect", wanted.clone()),
            Goal::Score => ("score", first(Role::Gold)),
            Goal::Rescue => ("rescue", first(Role::Friend)),
            Goal::Combo => ("combo", Vec::new()),
            Goal::Recipe(menu) => ("recipe", menu.iter().map(|&(dish, _)| dish).collect()),
            Goal::Boss { emoji, .. } => ("boss", vec![*emoji]),
        };
        Self { kind, emoji: emoji.into_iter().map(Emoji::character).collect() }
    }
}

impl Journey {
    pub fn aim(&self) -> Aim {
        Aim::of(&self.stage)
    }

    pub fn order(&self) -> Option<Order> {
        let Goal::Recipe(menu) = &self.stage.goal else { return None };
        let (dish, ingredients) = &menu[self.dishes as usize % menu.len()];
        Some(Order {
            dish: dish.character(),
            ingredients: ingredients.items().map(character).collect(),
            done: self.ingredients,
        })
    }

    pub(super) fn is_asked_for(&self, flight: &Flight) -> bool {
        match &self.stage.goal {
            Goal::Collect(wanted) => {
                wanted.iter().any(|emoji| emoji.character() == flight.emoji)
                    && !self.terms.as_ref().is_some_and(|terms| terms.has_enough(self, flight.emoji))
            }
            Goal::Recipe(_) => self.next_ingredient() == Some(flight.emoji),
            Goal::Boss { .. } => self.next_part() == Some(flight.id),
            _ => false,
        }
    }

    pub(super) fn is_out_of_turn(&self, flight: &Flight) -> bool {
        let is_in_line = match &self.stage.goal {
            Goal::Recipe(menu) => {
                menu.iter().flat_map(|dish| dish.1.items()).any(|item| character(item) == flight.emoji)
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
        let Goal::Recipe(menu) = &self.stage.goal else { return None };
        menu[self.dishes as usize % menu.len()].1.items().nth(self.ingredients).map(character)
    }
}

fn character(item: Item) -> &'static str {
    item.emoji.character()
}
