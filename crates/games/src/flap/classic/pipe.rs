use super::{Bird, Tuning};

/// A pair of pipes. The upper one has no top, so there is no flying over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pipe {
    /// Its left edge.
    pub x: i32,
    pub gap_top: i32,
}

impl Pipe {
    pub(super) fn touches(self, bird: Bird, tuning: &Tuning) -> bool {
        let across = tuning.bird_x - tuning.bird_x.clamp(self.x, self.x + tuning.pipe_width);
        let clearance = (bird.y - self.gap_top).min(self.gap_top + tuning.gap - bird.y).max(0);
        i64::from(across).pow(2) + i64::from(clearance).pow(2) <= i64::from(tuning.radius).pow(2)
    }

    /// True on exactly one tick: the one on which its right edge goes by the bird's centre.
    pub(super) fn was_just_passed(self, tuning: &Tuning) -> bool {
        (1..=tuning.scroll).contains(&(tuning.bird_x - self.x - tuning.pipe_width))
    }
}
