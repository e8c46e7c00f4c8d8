//! Animals wander, flee, and leave food when they are hunted.

use crate::world::roam::beast::Beast;
use crate::world::roam::tuning::Breed;
use crate::world::roam::{Animal, Blow, Event, Happening, Id, Thing, World};

impl World {
    pub(crate) fn move_animals(&mut self) {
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
    pub(crate) fn let_animals_in(&mut self) {
        if self.tick.is_multiple_of(self.tuning.animal_gap) && self.animals.all.len() < self.tuning.animals {
            let (species, at) = (self.dice.pick(self.tuning.species), self.secluded_spot(None));
            self.animals.add(Beast::new(species, at, self.tuning));
        }
    }

    pub(crate) fn hurt_animal(&mut self, id: Id, blow: Blow, events: &mut Vec<Event>) {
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
