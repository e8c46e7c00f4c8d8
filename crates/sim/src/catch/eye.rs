//! What a person goes for next.

use std::cmp::Reverse;

use games::catch::{FlightId, Point, TICK_MS};
use games::{Dice, Tick};

use super::geometry::distance_to_line;
use super::sky::{Appeal, Sight, Visibility};
use crate::people::chance::happens;
use crate::people::{Person, Style};

/// How many emoji are kept in mind once it is dark, and for how long.
const MEMORY: usize = 3;
const MEMORY_TICKS: Tick = 3000 / TICK_MS;
/// How often somebody presses what a new trick forbids before they understand it.
const LESSONS: u32 = 2;
/// An emoji this near the last is the next of its chain.
const NEIGHBOUR: i32 = 800;
/// The room that a careful slide leaves around what is to be left alone.
const BERTH: i32 = 100;

/// An emoji that a stroke goes for.
#[derive(Clone, Copy)]
pub struct Target {
    pub id: FlightId,
    pub radius: i32,
    /// How long ago it was last seen.
    pub unseen: Tick,
}

pub struct Eye {
    person: Person,
    lessons_left: u32,
    /// Emoji to leave alone that were looked at, and whether each was taken for one to catch.
    judged: Vec<(FlightId, bool)>,
    /// The best that were in the light at the last look, with when that was.
    remembered: Vec<(FlightId, Tick)>,
}

impl Eye {
    pub fn new(person: Person, is_learning: bool) -> Self {
        let lessons_left = if is_learning { LESSONS } else { 0 };
        Self { person, lessons_left, judged: Vec::new(), remembered: Vec::new() }
    }

    /// What the next stroke goes for, in order: at most `most` emoji, and none if nothing is worth it.
    pub fn plan(&mut self, mut sights: Vec<Sight>, most: usize, now: Tick, dice: &mut Dice) -> Vec<Target> {
        self.judged.retain(|(id, _)| sights.iter().any(|sight| sight.id == *id));
        self.remembered.retain(|&(_, seen)| now - seen < MEMORY_TICKS);
        sights.retain(|sight| sight.visibility != Visibility::Hidden || self.last_seen(sight).is_some());

        let Some(best) = self.choose(&sights, now, dice) else { return Vec::new() };
        if best.appeal == Appeal::Forbidden {
            self.lessons_left = self.lessons_left.saturating_sub(1);
        }
        let way = match self.person.style {
            _ if most == 1 || !best.is_link => vec![best],
            Style::Careless => self.swipe_from(best, &sights, most, dice),
            _ => self.chain_through(best, &sights, most, dice),
        };
        let unseen = |sight: &Sight| self.last_seen(sight).filter(|_| sight.visibility == Visibility::Hidden);
        let target = |sight| Target { unseen: now - unseen(&sight).unwrap_or(now), id: sight.id, radius: sight.radius };
        way.into_iter().map(target).collect()
    }

    /// The most appealing of the few that the eye falls on. Of two that are alike, the older is the sooner to go.
    fn choose(&mut self, sights: &[Sight], now: Tick, dice: &mut Dice) -> Option<Sight> {
        let (mut seen, mut unseen): (Vec<_>, Vec<_>) =
            (0..sights.len()).partition(|&index| sights[index].visibility == Visibility::Towering);
        for _ in 0..self.person.attention.min(unseen.len()) {
            seen.push(unseen.swap_remove(dice.below(unseen.len() as u32) as usize));
        }
        let mut ranked =
            Vec::from_iter(seen.into_iter().map(|index| (Reverse(self.worth(&sights[index], dice)), index)));
        ranked.sort_unstable();

        let lit = ranked.iter().map(|&(_, index)| sights[index]).filter(|sight| sight.visibility == Visibility::Lit);
        let towering = sights.iter().copied().filter(|sight| sight.visibility == Visibility::Towering);
        let fresh = Vec::from_iter(towering.chain(lit).take(MEMORY).map(|sight| (sight.id, now)));
        if !fresh.is_empty() {
            self.remembered = fresh;
        }
        let best = ranked.first().and_then(|&(Reverse(worth), index)| worth.map(|_| sights[index]))?;
        let touches =
            |spike: &Sight| spike.appeal == Appeal::Spike && spike.at.is_within(spike.radius + best.radius, best.at);
        (!matches!(best.appeal, Appeal::Trifle(_)) || !sights.iter().any(touches)).then_some(best)
    }

    /// From neighbour to neighbour on one side of the best, and then on the other.
    fn chain_through(&mut self, best: Sight, sights: &[Sight], most: usize, dice: &mut Dice) -> Vec<Sight> {
        let (mut links, dangers): (Vec<Sight>, Vec<Sight>) =
            sights.iter().filter(|sight| sight.id != best.id).partition(|sight| self.worth(sight, dice).is_some());
        links.retain(|sight| sight.is_link);
        let is_clear = |from: Point, to: Point| {
            dangers.iter().all(|danger| distance_to_line(danger.at, from, to) > f64::from(danger.radius + BERTH))
        };
        let mut way = vec![best];
        for _ in 0..2 {
            way.reverse();
            while way.len() < most {
                let here = way[way.len() - 1].at;
                let near = (0..links.len()).filter(|&index| links[index].at.is_within(NEIGHBOUR, here));
                let clear = near.filter(|&index| is_clear(here, links[index].at));
                let Some(index) = clear.min_by_key(|&index| links[index].at.distance_squared(here)) else { break };
                way.push(links.swap_remove(index));
            }
        }
        way
    }

    /// Straight to any other that is within the length of a slide.
    fn swipe_from(&mut self, best: Sight, sights: &[Sight], most: usize, dice: &mut Dice) -> Vec<Sight> {
        let is_near = |sight: &Sight| sight.id != best.id && sight.at.is_within(NEIGHBOUR * (most as i32 - 1), best.at);
        let near = Vec::from_iter(sights.iter().copied().filter(|it| is_near(it) && self.worth(it, dice).is_some()));
        if near.is_empty() { vec![best] } else { vec![best, dice.pick(&near)] }
    }

    /// `None` for one that they leave alone.
    fn worth(&mut self, sight: &Sight, dice: &mut Dice) -> Option<u8> {
        match sight.appeal {
            Appeal::Worth(worth) | Appeal::Trifle(worth) => Some(worth),
            Appeal::Forbidden if self.lessons_left > 0 => Some(u8::MAX),
            _ if sight.visibility == Visibility::Towering => None,
            Appeal::Spike | Appeal::Forbidden => self.is_fooled_by(sight.id, dice).then_some(0),
        }
    }

    fn is_fooled_by(&mut self, id: FlightId, dice: &mut Dice) -> bool {
        if let Some(&(_, is_fooled)) = self.judged.iter().find(|(judged, _)| *judged == id) {
            return is_fooled;
        }
        let is_fooled = happens(dice, self.person.confusion);
        self.judged.push((id, is_fooled));
        is_fooled
    }

    fn last_seen(&self, sight: &Sight) -> Option<Tick> {
        self.remembered.iter().find(|(id, _)| *id == sight.id).map(|&(_, seen)| seen)
    }
}
