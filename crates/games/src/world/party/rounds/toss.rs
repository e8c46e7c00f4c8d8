use serde::Serialize;

use crate::Tick;
use crate::world::party::{Arena, Field, PropPlace};
use crate::world::{Seat, Spot, TILE};

const FLIGHT: Tick = 14;
const HEIGHT: i32 = 2 * TILE;

/// Something loose, which can be picked up once it has landed. It always lands on safe floor.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Toss {
    from: Spot,
    pub to: Spot,
    left: Tick,
}

impl Toss {
    pub fn lying(at: Spot) -> Self {
        Self { from: at, to: at, left: 0 }
    }

    pub fn between(from: Spot, to: Spot, field: &Field) -> Self {
        Self { from, to: field.arena.nearest_safe(to), left: FLIGHT }
    }

    /// In any direction.
    pub fn new(from: Spot, distance: i32, field: &mut Field) -> Self {
        Self::between(from, from.moved(field.any_direction(), distance), field)
    }

    /// From the centre to the one of a few spots that is furthest from the figures and from `others`.
    pub fn to_an_empty_spot(others: &[Self], field: &mut Field) -> Self {
        let spots = [(); 4].map(|()| field.any_safe_spot());
        let taken = || Seat::ALL.map(|seat| field.at(seat)).into_iter().chain(others.iter().map(|other| other.to));
        let emptiest = spots.into_iter().max_by_key(|spot| taken().map(|other| spot.distance_squared(other)).min());
        Self::between(field.arena.centre(), emptiest.unwrap_or(spots[0]), field)
    }

    /// Where it lies, or will land.
    pub fn nearest(tosses: &[Self], here: Spot) -> Option<Spot> {
        tosses.iter().map(|toss| toss.to).min_by_key(|&spot| here.distance_squared(spot))
    }

    pub fn is_in_the_air(&self) -> bool {
        self.left > 0
    }

    /// One tick. Returns whether it is on the ground.
    pub fn fly(&mut self, arena: &Arena) -> bool {
        self.to = arena.carry(self.to);
        self.left = self.left.saturating_sub(1);
        !self.is_in_the_air()
    }

    /// One tick. Returns whoever takes it.
    pub fn offer(&mut self, reach: i32, field: &Field, may_take: impl Fn(Seat) -> bool) -> Option<Seat> {
        self.fly(&field.arena).then(|| field.taker(self.to, reach, may_take))?
    }

    /// The spot that it is over, and its height.
    pub fn now(&self) -> (Spot, i32) {
        let ((x, y), left, whole) = (self.to.offset_to(self.from), self.left as i32, FLIGHT as i32);
        (self.to.shifted(x * left / whole, y * left / whole), 4 * HEIGHT * left * (whole - left) / whole.pow(2))
    }

    pub fn place(&self) -> PropPlace {
        let (at, height) = self.now();
        PropPlace::Loose { at, height }
    }
}
