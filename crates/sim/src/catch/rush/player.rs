use std::collections::VecDeque;

use games::catch::rush::{Flight, Input, Millis, Role, Rush, Slide};
use games::catch::{Point, Press, TICK_MS};
use games::{Dice, Seed, Stream};

use crate::catch::skill::{self, Skill};

/// An emoji this near the last is the next of its formation.
const NEIGHBOUR: i32 = 640;
/// How far past its last emoji a careless slide runs on, at most.
const OVERSHOOT: i32 = 600;

/// A simulated player, with a way of moving their finger.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    pub name: &'static str,
    /// Its taps a second are the most strokes a second here.
    pub skill: Skill,
    pub style: Style,
    /// The most emoji that one stroke goes for. With 1 it only taps.
    pub chain: usize,
    /// In field units a second, of which a phone's width has about 3,300.
    pub finger_speed: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Likes gold, follows a formation from one emoji to the next, and stops short of spikes.
    Careful,
    /// Goes for good emoji too, but swipes straight at any few that are near, runs on, and never looks for spikes.
    Careless,
    /// Taps anywhere.
    Random,
    /// Never lifts its finger, and never looks.
    Scribble,
}

pub const NOVICE: Hand =
    Hand { name: "novice", skill: skill::NOVICE, style: Style::Careful, chain: 1, finger_speed: 3000 };
pub const CASUAL: Hand = Hand { name: "casual", skill: skill::CASUAL, chain: 4, finger_speed: 4000, ..NOVICE };
pub const EXPERT: Hand = Hand { name: "expert", skill: skill::EXPERT, chain: 12, finger_speed: 6000, ..NOVICE };
/// The casual player's speed and aim, without the care.
pub const CARELESS: Hand = Hand { name: "careless", style: Style::Careless, ..CASUAL };
pub const RANDOM: Hand =
    Hand { name: "random", skill: Skill { taps_per_second: 10.0, ..skill::RANDOM }, style: Style::Random, ..NOVICE };
pub const SCRIBBLER: Hand = Hand { name: "scribbler", style: Style::Scribble, finger_speed: 15_000, ..EXPERT };

pub struct Player {
    hand: Hand,
    dice: Dice,
    next_stroke: Millis,
    finger: Point,
    /// Where the stroke in progress has yet to go.
    way: VecDeque<Point>,
}

impl Player {
    pub fn new(hand: Hand, seed: Seed) -> Self {
        Self {
            hand,
            dice: Dice::new(seed, Stream::Bots),
            next_stroke: 0,
            finger: Point { x: 0, y: 0 },
            way: VecDeque::new(),
        }
    }

    /// Call once per tick.
    pub fn act(&mut self, game: &Rush) -> Option<Input> {
        if self.hand.style == Style::Scribble && self.way.is_empty() {
            let to = self.anywhere(game);
            self.way.push_back(to);
        }
        if let Some(&to) = self.way.front() {
            return Some(self.slide_toward(to, game.now()));
        }
        if game.now() < self.next_stroke {
            return None;
        }
        self.way = self.plan(game).into();
        let Some(at) = self.way.pop_front() else {
            self.next_stroke = game.now() + 100;
            return None;
        };
        let interval = 1000.0 / self.hand.skill.taps_per_second * f64::from(self.dice.within(70..=130)) / 100.0;
        (self.finger, self.next_stroke) = (at, game.now() + interval as Millis);
        Some(Input::Press(Press { at, lag_ms: TICK_MS as u8 }))
    }

    fn slide_toward(&mut self, target: Point, now: Millis) -> Input {
        let (from, step) = (self.finger, self.hand.finger_speed * TICK_MS as i32 / 1000);
        self.finger = if from.is_within(step, target) { target } else { toward(from, target, step) };
        if self.finger == target {
            self.way.pop_front();
            // Lifting a finger and aiming it again takes as long as reacting does.
            self.next_stroke = self.next_stroke.max(now + self.hand.skill.reaction_ms as Millis);
        }
        Input::Slide(Slide { from, to: self.finger, lag_ms: TICK_MS as u8 })
    }

    /// Where the finger lands, and then where it slides. Aim is taken once, at where things are when it lands.
    fn plan(&mut self, game: &Rush) -> Vec<Point> {
        if self.hand.style == Style::Random {
            return vec![self.anywhere(game)];
        }
        let skill = self.hand.skill;
        let time = game.now() + self.error(skill.timing_error_ms);
        let noticed = game.flying().filter(|flight| game.now() - flight.born >= skill.reaction_ms as Millis);
        let seen = Vec::from_iter(noticed.map(|flight: &Flight| (flight.role, flight.centre(game.field, time))));
        let (mut spikes, mut wanted) = (Vec::new(), Vec::new());
        for (role, at) in seen {
            match role {
                Role::Spike if self.dice.below(1000) >= skill.confusion => spikes.push(at),
                _ => wanted.push((role, at)),
            }
        }
        if wanted.is_empty() {
            return Vec::new();
        }

        let way = match self.hand.style {
            Style::Careful => self.careful_way(wanted, &spikes),
            _ => self.careless_way(wanted),
        };
        let astray = |at: Point| Point { x: at.x + self.error(skill.aim_error), y: at.y + self.error(skill.aim_error) };
        way.into_iter().map(astray).collect()
    }

    fn careful_way(&mut self, mut wanted: Vec<(Role, Point)>, spikes: &[Point]) -> Vec<Point> {
        let neighbours = |at: Point| wanted.iter().filter(|(_, other)| other.is_within(NEIGHBOUR, at)).count();
        // A long slide starts at an end of the formation, and anything shorter at its gold.
        let start = match self.hand.chain >= wanted.len() {
            true => (0..wanted.len()).min_by_key(|&index| neighbours(wanted[index].1)),
            false => wanted.iter().position(|(role, _)| *role == Role::Gold),
        };
        let mut way =
            vec![wanted.swap_remove(start.unwrap_or_else(|| self.dice.below(wanted.len() as u32) as usize)).1];
        while way.len() < self.hand.chain {
            let here = way[way.len() - 1];
            let is_safe = |to: Point| spikes.iter().all(|spike| !spike.is_within(300, toward(here, to, 250)));
            let next = (0..wanted.len())
                .filter(|&index| wanted[index].1.is_within(NEIGHBOUR, here) && is_safe(wanted[index].1));
            let Some(index) = next.min_by_key(|&index| wanted[index].1.distance_squared(here)) else { break };
            way.push(wanted.swap_remove(index).1);
        }
        way
    }

    fn careless_way(&mut self, wanted: Vec<(Role, Point)>) -> Vec<Point> {
        let (_, from) = self.dice.pick(&wanted);
        let length = NEIGHBOUR * (self.hand.chain as i32 - 1);
        let near =
            Vec::from_iter(wanted.iter().map(|&(_, at)| at).filter(|&at| at != from && at.is_within(length, from)));
        if near.is_empty() {
            return vec![from];
        }
        let to = self.dice.pick(&near);
        vec![from, toward(to, from, -self.dice.within(0..=OVERSHOOT))]
    }

    fn anywhere(&mut self, game: &Rush) -> Point {
        Point { x: self.dice.within(0..=game.field.width), y: self.dice.within(0..=game.field.height) }
    }

    /// Close to normally distributed: the sum of three even draws from -1 to 1 has a variance of 1.
    fn error(&mut self, deviation: f64) -> i32 {
        (f64::from((0..3).map(|_| self.dice.within(-1000..=1000)).sum::<i32>()) / 1000.0 * deviation) as i32
    }
}

fn toward(from: Point, to: Point, step: i32) -> Point {
    let distance = from.distance_squared(to).isqrt().max(1) as i32;
    Point { x: from.x + (to.x - from.x) * step / distance, y: from.y + (to.y - from.y) * step / distance }
}
