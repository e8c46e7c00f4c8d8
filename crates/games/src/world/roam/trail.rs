use crate::world::Spot;

/// The furthest back that a hit is judged, in ticks: 200 ms.
pub const MAX_LAG: u8 = 6;

/// Where something has just been, newest first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trail(pub [Spot; MAX_LAG as usize + 1]);

impl Trail {
    pub fn new(at: Spot) -> Self {
        Self([at; _])
    }

    pub fn extend(&mut self, at: Spot) {
        self.0.rotate_right(1);
        self.0[0] = at;
    }

    pub fn ago(&self, ticks: u8) -> Spot {
        self.0[usize::from(ticks.min(MAX_LAG))]
    }
}
