use games::world::{Spot, TILE};

/// A move of more than this between two pictures is a respawn, and is not smoothed.
const LEAP: f64 = 3.0 * TILE as f64;
/// A correction shrinks to about a third in this many ticks.
const EASE: f64 = 2.5;

/// A place to draw at, between the world's whole units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl From<Spot> for Point {
    fn from(spot: Spot) -> Self {
        Self { x: spot.x.into(), y: spot.y.into() }
    }
}

impl Point {
    pub fn rounded(self) -> Spot {
        Spot::new(self.x.round() as i32, self.y.round() as i32)
    }

    /// Adds `share` of the way from `from` to `to`.
    pub fn along(self, from: Self, to: Self, share: f64) -> Self {
        Self { x: self.x + (to.x - from.x) * share, y: self.y + (to.y - from.y) * share }
    }

    /// What is left of this correction after so many ticks.
    pub fn eased(self, ticks: f64) -> Self {
        Self::default().along(Self::default(), self, libm::exp(-ticks / EASE))
    }

    pub fn is_a_leap_from(self, other: Self) -> bool {
        (self.x - other.x).abs().max((self.y - other.y).abs()) > LEAP
    }
}
