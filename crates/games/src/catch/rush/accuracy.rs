#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    pub good: u32,
    pub bad: u32,
    /// Strokes that took nothing.
    pub empty: u32,
    /// The last stroke is counted as empty, until a slide shows otherwise.
    pub(super) is_stroke_empty: bool,
}

impl Accuracy {
    /// Good catches, of all catches and empty strokes. Rounded down, so 100 means no slip at all.
    pub fn percent(self) -> u32 {
        100 * self.good / (self.good + self.bad + self.empty).max(1)
    }
}
