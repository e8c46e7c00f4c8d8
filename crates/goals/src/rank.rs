/// The stars that each rank takes. They may be lowered, but never raised: that would take ranks away.
const STARS: [u32; 33] = [
    0, 2, 6, 10, 14, 18, 22, 26, 30, 34, 38, 43, 48, 53, 58, 63, 68, 73, 78, 83, 88, 94, 102, 116, 138, 170, 214, 270,
    338, 418, 508, 608, 718,
];

/// Counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

impl Rank {
    pub(crate) const SECOND: Self = Self(2);
    pub const LAST: Self = Self(STARS.len() as u8);

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::LAST.0).map(Self)
    }

    pub fn for_stars(stars: u32) -> Self {
        Self(STARS.partition_point(|&least| least <= stars) as u8)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn least_stars(self) -> u32 {
        STARS[usize::from(self.0) - 1]
    }

    pub fn next(self) -> Option<Self> {
        (self < Self::LAST).then_some(Self(self.0 + 1))
    }
}
