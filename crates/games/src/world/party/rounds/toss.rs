use serde::Serialize;

use crate::Tick;
use crate::world::party::{Arena, Field, PropPlace};
use crate::world::{Spot, TILE};

const FLIGHT: Tick = 14;
const HEIGHT: i32 = 2 * TILE;

/// Something loose, which can be picked up once it has landed.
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

    /// In any direction.
    pub fn new(from: Spot, distance: i32, field: &mut Field) -> Self {
        let to = from.moved(field.any_direction(), distance);
        Self { from, to: field.arena.nearest_safe(to), left: FLIGHT }
    }

    /// Returns whether it is on the ground.
    pub fn fly(&mut self, arena: &Arena) -> bool {
        self.to = arena.carry(self.to);
        self.left = self.left.saturating_sub(1);
        self.left == 0
    }

    pub fn place(&self) -> PropPlace {
        let ((x, y), left, whole) = (self.to.offset_to(self.from), self.left as i32, FLIGHT as i32);
        let height = 4 * HEIGHT * left * (whole - left) / whole.pow(2);
        PropPlace::Loose { at: self.to.shifted(x * left / whole, y * left / whole), height }
    }
}
