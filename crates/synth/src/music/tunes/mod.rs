//! Each melody is written four bars to a line. A line asks, and the next one answers.

mod games;
mod lands;

use super::Tune;
use super::score::Score;

impl Tune {
    pub(super) fn score(self) -> &'static Score {
        match self {
            Self::Orchard => &lands::ORCHARD,
            Self::Beach => &lands::BEACH,
            Self::Kitchen => &lands::KITCHEN,
            Self::Forest => &lands::FOREST,
            Self::Snow => &lands::SNOW,
            Self::Space => &lands::SPACE,
            Self::Rush => &games::RUSH,
            Self::Flap => &games::FLAP,
            Self::World => &games::WORLD,
            Self::Party => &games::PARTY,
        }
    }
}
