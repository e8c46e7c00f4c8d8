use crate::Tick;
use crate::world::roam::{Figure, Id, Item, MAX_LAG, Map, SIGHT, Tuning, World};
use crate::world::{Seat, Spot};

/// A bot's only window on the world: what a player in its seat would have on screen, with all that moves seen late.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    world: &'a World,
    seat: Seat,
    spared: Option<Seat>,
}

impl<'a> Sight<'a> {
    pub fn new(world: &'a World, seat: Seat, spared: Option<Seat>) -> Self {
        Self { world, seat, spared }
    }

    pub fn me(self) -> &'a Figure {
        self.world.figure(self.seat)
    }

    pub fn here(self) -> Spot {
        self.me().body.at
    }

    pub fn tick(self) -> Tick {
        self.world.tick
    }

    pub fn map(self) -> &'a Map {
        &self.world.map
    }

    pub fn tuning(self) -> &'static Tuning {
        self.world.tuning
    }

    /// Where the one is whom it leaves alone.
    pub fn spared(self) -> Option<Spot> {
        self.spared.map(|seat| self.world.figure(seat).body.at)
    }

    /// Figures that can be hit and are not spared, whoever drives them.
    pub fn foes(self) -> impl Iterator<Item = (Seat, Spot)> {
        self.exposed().map(|(seat, figure)| (seat, figure.trail.ago(MAX_LAG))).filter(move |&(_, at)| self.sees(at))
    }

    /// A player's screen points to a snorer from anywhere, too.
    pub fn snorer(self) -> Option<(Seat, Spot)> {
        self.exposed().find(|(_, figure)| figure.status.is_asleep).map(|(seat, figure)| (seat, figure.body.at))
    }

    pub fn animals(self) -> impl Iterator<Item = (Id, Spot)> {
        let all = self.world.animals.all.iter().map(|(id, beast)| (*id, beast.trail.ago(MAX_LAG / 2)));
        all.filter(move |&(_, at)| self.sees(at))
    }

    pub fn items(self) -> impl Iterator<Item = &'a (Id, Item)> {
        self.world.items.all.iter().filter(move |(_, item)| self.sees(item.at))
    }

    fn exposed(self) -> impl Iterator<Item = (Seat, &'a Figure)> {
        let others = self.world.standing().filter(move |&(seat, _)| seat != self.seat && Some(seat) != self.spared);
        others.filter(move |(_, figure)| figure.status.can_be_hit(self.tick()))
    }

    fn sees(self, at: Spot) -> bool {
        let (x, y) = self.here().offset_to(at);
        x.abs() <= SIGHT && y.abs() <= SIGHT
    }
}
