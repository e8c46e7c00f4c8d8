//! Simulated players of Party. None is fitted to real people.

use games::world::party::{Input, Order, Party, Phase, Strength};
use games::world::{SECOND, Seat, TILE};
use games::{Dice, Seed, Stream, Tick};

use super::aim::{self, Aim};
use super::thumb::Thumb;
use crate::people::{Person, chance};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// Follows the round's one line and the arrow, in straight lines. They look every 0.4 s, walk about 10° off, and
    /// remember the dash at one look in five when somebody is near.
    Newcomer,
    /// Ignores the goal, and goes after the nearest rival as quickly and as boldly as a bot of the middle strength.
    Fighter,
    Idle,
    /// One of the population, who is late, slips and looks away.
    Person(Person),
}

/// Plays the first seat.
pub struct Player {
    style: Style,
    dice: Dice,
    next_look: Tick,
    thumb: Option<Thumb>,
}

const YOU: Seat = Seat::FIRST;

impl Player {
    pub fn new(style: Style, luck: Seed) -> Self {
        let mut dice = Dice::new(luck, Stream::Cosmetics);
        let thumb = if let Style::Person(person) = style { Some(Thumb::new(YOU, person, &mut dice)) } else { None };
        Self { style, dice, next_look: 0, thumb }
    }

    pub fn act(&mut self, party: &Party, tick: Tick) -> Vec<Input> {
        let orders = match (&mut self.thumb, self.style) {
            _ if party.phase != Phase::Play || tick < self.next_look => Vec::new(),
            (Some(thumb), _) => thumb.act(party, tick, &mut self.dice),
            (_, Style::Newcomer) => self.follow_the_rule(party, tick),
            (_, Style::Fighter) => self.fight(party, tick),
            _ => Vec::new(),
        };
        orders.into_iter().map(|order| Input { seat: YOU, order }).collect()
    }

    fn follow_the_rule(&mut self, party: &Party, tick: Tick) -> Vec<Order> {
        self.next_look = tick + SECOND * 2 / 5;
        let (field, here) = (&party.field, party.field.at(YOU));
        let way = match aim::obvious(YOU, party) {
            Aim::Toward(spot) => here.toward(spot),
            Aim::AwayFrom(spot) => spot.toward(here),
            Aim::Freeze => return vec![Order::Walk(None)],
        };
        let walk = Order::Walk(Some(way.turned(chance::error(&mut self.dice, 7.0) as i32)));
        let dashes = here.is_within(3 * TILE, field.at(field.rivals(YOU)[0])) && self.dice.percent(20);
        [walk].into_iter().chain(dashes.then_some(Order::Dash)).collect()
    }

    fn fight(&mut self, party: &Party, tick: Tick) -> Vec<Order> {
        let (field, skill) = (&party.field, party.field.tuning.skill(Strength::Normal));
        self.next_look = tick + self.dice.within(skill.reaction.clone()) as Tick;
        let (here, nearest) = (field.at(YOU), field.at(field.foes(YOU).next().unwrap_or(YOU)));
        let dashes = here.is_within(3 * TILE, nearest) && self.dice.percent(skill.boldness);
        [Order::Walk(Some(field.arena.way(here, nearest)))].into_iter().chain(dashes.then_some(Order::Dash)).collect()
    }
}
