//! Animals wander, flee, and leave food when they are hunted.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::map::around;
use super::trail::Trail;
use super::tuning::Breed;
use super::{Blow, Event, Food, Happening, Id, Map, Thing, Tuning, World, tuning};
use crate::world::{Angle, Spot};
use crate::{Dice, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Species {
    Hen,
    Duck,
    Pig,
    Squirrel,
    Rabbit,
}

impl Species {
    pub const ALL: [Self; 5] = [Self::Hen, Self::Duck, Self::Pig, Self::Squirrel, Self::Rabbit];

    /// The food that a hunted one drops, under rules version 1.
    pub fn leaves(self) -> Food {
        tuning::V1.breed(self).leaves
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Gait {
    Resting,
    Strolling,
    Fleeing,
    /// Out of breath, which is the hunter's chance.
    Winded,
}

/// What can be seen of an animal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Animal {
    pub species: Species,
    pub at: Spot,
    pub heading: Angle,
    pub gait: Gait,
}

#[derive(Clone, Debug)]
pub(super) struct Beast {
    pub animal: Animal,
    pub trail: Trail,
    pub hearts: u8,
    pub breath: u8,
    /// It keeps its gait until then, unless it is frightened.
    pub until: Tick,
}

impl Beast {
    pub fn new(species: Species, at: Spot, tuning: &Tuning) -> Self {
        let animal = Animal { species, at, heading: Angle::default(), gait: Gait::Resting };
        Self { animal, trail: Trail::new(at), hearts: tuning.breed(species).hearts, breath: tuning.breath, until: 0 }
    }

    fn decide(&mut self, threat: Option<Spot>, tick: Tick, map: &Map, tuning: &Tuning, dice: &mut Dice) {
        let Animal { at, gait, .. } = self.animal;
        match (gait, threat) {
            (Gait::Winded, _) if tick < self.until => {}
            (Gait::Fleeing, _) if self.breath == 0 => {
                self.breath = tuning.breath;
                self.change(Gait::Winded, tick + tuning.winded_for);
            }
            (_, Some(threat)) => self.flee(threat.toward(at), tick, map, tuning),
            _ if tick < self.until => {}
            (Gait::Resting, None) => {
                self.animal.heading = map.way(at, map.nearest_free(around(at, tuning.stroll_range, dice)));
                self.change(Gait::Strolling, tick + duration(&tuning.stroll_for, dice));
            }
            (_, None) => self.change(Gait::Resting, tick + duration(&tuning.rest_for, dice)),
        }
    }

    /// It changes direction only now and then, so it runs in straight dashes.
    fn flee(&mut self, away: Angle, tick: Tick, map: &Map, tuning: &Tuning) {
        if self.animal.gait != Gait::Fleeing || tick.is_multiple_of(tuning.swerve_gap) {
            let at = self.animal.at;
            self.animal.heading = map.way(at, map.nearest_free(at.moved(away, tuning.flee_range)));
            self.change(Gait::Fleeing, tick + tuning.flee_for);
        }
    }

    fn change(&mut self, gait: Gait, until: Tick) {
        (self.animal.gait, self.until) = (gait, until);
    }

    fn go(&mut self, map: &Map, tuning: &Tuning) {
        let animal = &mut self.animal;
        let speed = match animal.gait {
            Gait::Resting | Gait::Winded => 0,
            Gait::Strolling => tuning.stroll,
            Gait::Fleeing => tuning.breed(animal.species).run,
        };
        if speed > 0 {
            animal.at = map.nearest_free(animal.at.moved(animal.heading, speed));
        }
        self.breath = match animal.gait {
            Gait::Fleeing => self.breath.saturating_sub(1),
            _ => self.breath.saturating_add(1).min(tuning.breath),
        };
        self.trail.extend(animal.at);
    }
}

fn duration(range: &Range<Tick>, dice: &mut Dice) -> Tick {
    range.start + dice.below(range.end - range.start)
}

impl World {
    pub(super) fn move_animals(&mut self) {
        for (_, beast) in &mut self.animals.all {
            let at = beast.animal.at;
            let figures = self.figures.iter().filter(|figure| figure.status.is_standing()).map(|figure| figure.body.at);
            let near = figures.filter(|figure| figure.is_within(self.tuning.shyness, at));
            let threat = near.min_by_key(|figure| figure.distance_squared(at));
            beast.decide(threat, self.tick, &self.map, self.tuning, &mut self.dice);
            beast.go(&self.map, self.tuning);
        }
    }

    /// New ones arrive one at a time while there are too few, where nobody is near.
    pub(super) fn let_animals_in(&mut self) {
        if self.tick.is_multiple_of(self.tuning.animal_gap) && self.animals.all.len() < self.tuning.animals {
            let (species, at) = (self.dice.pick(self.tuning.species), self.secluded_spot(None));
            self.animals.add(Beast::new(species, at, self.tuning));
        }
    }

    pub(super) fn hurt_animal(&mut self, id: Id, blow: Blow, events: &mut Vec<Event>) {
        let Some((_, beast)) = self.animals.all.iter_mut().find(|(other, _)| *other == id) else { return };
        let Animal { species, at, .. } = beast.animal;
        beast.hearts = beast.hearts.saturating_sub(blow.hearts);
        if beast.hearts > 0 {
            beast.flee(blow.direction, self.tick, &self.map, self.tuning);
            return events.push(Event { seat: blow.by, at, what: Happening::Struck(species) });
        }
        let Breed { points, leaves, .. } = *self.tuning.breed(species);
        self.animals.all.retain(|(other, _)| *other != id);
        self.award(blow.by, points);
        self.lay(Thing::Food(leaves), at);
        events.push(Event { seat: blow.by, at, what: Happening::Hunted { species, points } });
    }
}
