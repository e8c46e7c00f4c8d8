use serde::Serialize;

use crate::flap::Bird;

/// How the bird flies at one place. Speeds are downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Air {
    pub gravity: i32,
    pub flap_speed: i32,
    pub fastest_fall: i32,
    /// The speed of the air itself, in a gust.
    pub drift: i32,
}

impl Air {
    /// One tick of flight, with no ground and no ceiling.
    pub fn carry(self, bird: Bird) -> Bird {
        let speed = (bird.speed + self.gravity).min(self.fastest_fall);
        Bird { y: bird.y + speed + self.drift, speed }
    }
}

/// A column of air between two pipes, which blows toward the second one's gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Gust {
    /// Its left edge.
    pub x: i32,
    pub width: i32,
    /// Downward.
    pub drift: i32,
}

impl Gust {
    pub fn covers(self, x: i32) -> bool {
        (self.x..self.x + self.width).contains(&x)
    }
}
