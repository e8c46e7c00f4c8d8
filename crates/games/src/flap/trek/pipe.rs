use std::ops::Range;

use super::Twists;
use super::motion::{Jaws, Sway};
use crate::flap::WIDTH;

/// A pair of pipes. Its gap follows from how far it has come, so it is the same in every run of a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pipe {
    /// Its left edge.
    pub x: i32,
    pub width: i32,
    /// Those of its stretch.
    pub twists: Twists,
    /// A shield has broken it, and it is harmless.
    pub is_broken: bool,
    pub(super) middle: i32,
    pub(super) height: i32,
    pub(super) sway: Sway,
    pub(super) jaws: Jaws,
}

impl Pipe {
    /// Its top and its bottom.
    pub fn gap(self) -> (i32, i32) {
        let Sway { reach, stroke, phase } = self.sway;
        let sway = ease(((self.x + phase).rem_euclid(2 * stroke) - stroke).abs(), stroke, 2 * reach) - reach;
        let half = self.height / 2 + ease(self.x - self.jaws.shut_at, WIDTH - self.jaws.shut_at, self.jaws.open);
        (self.middle + sway - half, self.middle + sway + half)
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The heights at which the centre of a bird at `x` clears it. `None` if the bird cannot touch it.
    pub(super) fn opening(self, x: i32, radius: i32) -> Option<Range<i32>> {
        let across = (x - x.clamp(self.x, self.right())).abs();
        (across < radius && !self.is_broken).then(|| {
            let (margin, (top, bottom)) = ((radius.pow(2) - across.pow(2)).isqrt(), self.gap());
            top + margin..bottom - margin
        })
    }
}

/// Goes from 0 to `size` as `part` goes from 0 to `whole`, and starts and stops gently.
fn ease(part: i32, whole: i32, size: i32) -> i32 {
    const ONE: i64 = 1 << 12;
    let share = i64::from(part.clamp(0, whole)) * ONE / i64::from(whole);
    (i64::from(size) * share * share * (3 * ONE - 2 * share) / ONE.pow(3)) as i32
}
