//! Simulated players of Party. None is fitted to real people.

use games::world::party::{Input, Order, Party, Phase, PropPlace, Strength};
use games::world::{Angle, SECOND, Seat, Spot, TILE};
use games::{Dice, Seed, Stream, Tick};

use crate::people::chance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Follows the round's one line and the arrow, in straight lines. They look every 0.4 s, walk about 10° off, and
    /// remember the dash at one look in five when somebody is near.
    Newcomer,
    /// Ignores the goal, and goes after the nearest rival as quickly and as boldly as a bot.
    Fighter,
    Idle,
}

/// Plays the first seat.
pub struct Player {
    style: Style,
    dice: Dice,
    next_look: Tick,
}

impl Player {
    pub fn new(style: Style, luck: Seed) -> Self {
        Self { style, dice: Dice::new(luck, Stream::Cosmetics), next_look: 0 }
    }

    pub fn act(&mut self, party: &Party, tick: Tick) -> Vec<Input> {
        if tick < self.next_look || party.phase != Phase::Play || self.style == Style::Idle {
            return Vec::new();
        }
        let (field, skill) = (&party.field, party.field.tuning.skill(Strength::Normal));
        let (here, nearest) = (field.at(Seat::FIRST), field.at(field.rivals(Seat::FIRST)[0]));
        let (wait, walk, boldness) = match self.style {
            Style::Fighter => {
                (self.dice.within(skill.reaction.clone()) as Tick, field.arena.way(here, nearest), skill.boldness)
            }
            _ => (SECOND * 2 / 5, obvious_way(party).turned(chance::error(&mut self.dice, 7.0) as i32), 20),
        };
        self.next_look = tick + wait;
        let dash = (here.is_within(3 * TILE, nearest) && self.dice.percent(boldness)).then_some(Order::Dash);
        [Order::Walk(Some(walk))].into_iter().chain(dash).map(|order| Input { seat: Seat::FIRST, order }).collect()
    }
}

/// From what is drawn: the props, the arrow and the colours on the ground.
fn obvious_way(party: &Party) -> Angle {
    let (you, field, round) = (Seat::FIRST, &party.field, party.round());
    let (here, props) = (field.at(you), round.props(field));
    let nearest = |spots: Vec<Spot>| spots.into_iter().min_by_key(|&spot| here.distance_squared(spot));
    let (mut loose, mut carriers) = (Vec::new(), Vec::new());
    for prop in props {
        match prop.place {
            PropPlace::Loose { at, .. } => loose.push(at),
            PropPlace::Carried { by } => carriers.push(by),
            _ => {}
        }
    }
    let (arrow, load) = (round.target(you, field), carriers.iter().filter(|&&by| by == you).count());
    let away_from = |seat| here.moved(field.at(seat).toward(here), TILE);
    let to = match party.minigame().name {
        "crown" => arrow.or(Some(away_from(field.rivals(you)[0]))),
        "harvest" => nearest(loose).filter(|_| load < 2).or(arrow),
        "potato" => arrow.or(carriers.first().map(|&carrier| away_from(carrier))),
        _ => {
            let others = (0..).zip(round.ground()).filter(|(_, owner)| **owner != Some(you));
            let middles = others.map(|(tile, _)| field.arena.middle(tile));
            nearest(middles.filter(|middle| !middle.is_within(TILE, here)).collect())
        }
    };
    here.toward(to.unwrap_or(field.arena.centre()))
}
