use serde::Serialize;
use ts_rs::TS;

use super::tuning::Tuning;
use crate::world::{Angle, Spot, TILE};
use crate::{Dice, Seed, Stream};

pub const WIDTH: i32 = 48 * TILE;
pub const HEIGHT: i32 = 32 * TILE;
/// Every screen shows the area of a square that reaches this far each way. A bot sees no further.
pub const SIGHT: i32 = 7 * TILE;
/// Of a figure or an animal.
pub const RADIUS: i32 = 90;
/// Obstacles are round, and keep this far from each other and from the edge. So there are no dead ends.
const CLEARANCE: i32 = TILE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Terrain {
    Tree,
    Rock,
    /// Stops feet, but not shots.
    Water,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Obstacle {
    pub terrain: Terrain,
    pub at: Spot,
    pub radius: i32,
}

/// The part of the meadow that never changes. The seed is all that a client needs to have it too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Map {
    pub obstacles: Vec<Obstacle>,
}

impl Map {
    pub fn new(tuning: &Tuning, seed: Seed) -> Self {
        let (mut map, dice) = (Self::default(), &mut Dice::new(seed, Stream::Terrain));
        map.scatter(Terrain::Water, tuning.ponds, || (anywhere(dice), dice.within(tuning.pond_radius.clone())));
        for _ in 0..tuning.groves {
            let grove = anywhere(dice);
            map.scatter(Terrain::Tree, tuning.trees_in_grove, || {
                (around(grove, tuning.grove_range, dice), tuning.tree_radius)
            });
        }
        map.scatter(Terrain::Rock, tuning.rocks, || (anywhere(dice), dice.within(tuning.rock_radius.clone())));
        map
    }

    /// Where flowers and tufts grow. They are only to look at.
    pub fn plants(&self, seed: Seed) -> Vec<Spot> {
        let dice = &mut Dice::new(seed, Stream::Cosmetics);
        (0..260).map(|_| anywhere(dice)).filter(|&at| self.is_free(at)).collect()
    }

    pub fn free_spot(&self, dice: &mut Dice) -> Spot {
        self.nearest_free(anywhere(dice))
    }

    pub fn is_free(&self, at: Spot) -> bool {
        self.nearest_free(at) == at
    }

    /// Walking is a step and then this, which is what makes a walker slide around things.
    pub fn nearest_free(&self, at: Spot) -> Spot {
        let inside = |value: i16, size: i32| i32::from(value).clamp(RADIUS, size - RADIUS);
        let at = Spot::new(inside(at.x, WIDTH), inside(at.y, HEIGHT));
        match self.obstacles.iter().find(|obstacle| at.is_within(obstacle.radius + RADIUS - 1, obstacle.at)) {
            Some(obstacle) if obstacle.at == at => at.shifted(0, obstacle.radius + RADIUS),
            Some(obstacle) => {
                let ((x, y), distance) = (obstacle.at.offset_to(at), obstacle.at.distance(at));
                // One more, for what the divisions round away.
                let out = obstacle.radius + RADIUS + 1;
                obstacle.at.shifted(x * out / distance, y * out / distance)
            }
            None => at,
        }
    }

    pub fn blocks_shot(&self, from: Spot, to: Spot) -> bool {
        self.obstacles.iter().any(|one| one.terrain != Terrain::Water && one.at.is_beside(one.radius, from, to))
    }

    /// The way to walk to get to `to`: straight, or past the side of the first thing in between.
    pub fn way(&self, from: Spot, to: Spot) -> Angle {
        let straight = from.toward(to);
        let ahead = from.moved(straight, from.distance(to).min(3 * TILE));
        let in_between = self.obstacles.iter().filter(|one| one.at.is_beside(one.radius + RADIUS - 4, from, ahead));
        let Some(first) = in_between.min_by_key(|one| from.distance(one.at) - one.radius) else { return straight };

        let (berth, distance) = (i64::from(first.radius + RADIUS + 20), from.distance_squared(first.at));
        let aside = i32::from(Angle::of((distance - berth * berth).max(0).isqrt() as f32, berth as f32).0);
        let centre = from.toward(first.at);
        centre.turned(if centre.turn_to(straight) < 0 { -aside } else { aside })
    }

    fn scatter(&mut self, terrain: Terrain, count: usize, mut propose: impl FnMut() -> (Spot, i32)) {
        let wanted = self.obstacles.len() + count;
        for _ in 0..20 * count {
            let (at, radius) = propose();
            let room = radius + CLEARANCE;
            let is_inside = (room..WIDTH - room).contains(&at.x.into()) && (room..HEIGHT - room).contains(&at.y.into());
            let is_apart = self.obstacles.iter().all(|other| !at.is_within(room + other.radius, other.at));
            if is_inside && is_apart && self.obstacles.len() < wanted {
                self.obstacles.push(Obstacle { terrain, at, radius });
            }
        }
    }
}

fn anywhere(dice: &mut Dice) -> Spot {
    Spot::new(dice.within(TILE..=WIDTH - TILE), dice.within(TILE..=HEIGHT - TILE))
}

pub(super) fn around(centre: Spot, range: i32, dice: &mut Dice) -> Spot {
    centre.shifted(dice.within(-range..=range), dice.within(-range..=range))
}
