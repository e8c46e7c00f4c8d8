/// A column of air between two pipes, which blows toward the second one's gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
