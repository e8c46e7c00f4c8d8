use super::{Animal, Body, Id, Item, Shot, Stamp, Status, World};
use crate::Tick;
use crate::world::SEATS;

/// All that a client is told of one tick. Serialises in the form of version 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub tick: Tick,
    pub bodies: [Body; SEATS],
    pub statuses: [Status; SEATS],
    pub animals: Vec<(Id, Animal)>,
    pub items: Vec<(Id, Item)>,
    pub shots: Vec<(Id, Shot)>,
    pub stamps: Vec<(Id, Stamp)>,
}

impl World {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            tick: self.tick,
            bodies: self.figures.each_ref().map(|figure| figure.body),
            statuses: self.figures.each_ref().map(|figure| figure.status),
            animals: self.animals.all.iter().map(|(id, beast)| (*id, beast.animal)).collect(),
            items: self.items.all.clone(),
            shots: self.shots.all.clone(),
            stamps: self.stamps.all.clone(),
        }
    }
}
