use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bird {
    pub y: i32,
    /// Downward.
    pub speed: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Flap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum State {
    Flying,
    Falling,
    Down,
}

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
