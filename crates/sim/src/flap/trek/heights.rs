use std::ops::Range;

/// A set of heights, as ranges that are in order and apart.
#[derive(Clone, Debug, Default)]
pub struct Heights(Vec<Range<i32>>);

impl Heights {
    pub fn contains(&self, y: i32) -> bool {
        self.0.iter().any(|range| range.contains(&y))
    }

    pub fn add(&mut self, new: Range<i32>) {
        let first = self.0.partition_point(|range| range.end < new.start);
        let last = self.0.partition_point(|range| range.start <= new.end);
        let joined = self.0[first..last].iter().fold(new, |all, one| all.start.min(one.start)..all.end.max(one.end));
        self.0.splice(first..last, [joined]);
    }

    /// The parts of `starts` from which a drop of this much ends in the set.
    pub fn reached_from(&self, starts: Range<i32>, drop: i32) -> impl Iterator<Item = Range<i32>> {
        let overlap = move |range: &Range<i32>| starts.start.max(range.start - drop)..starts.end.min(range.end - drop);
        self.0.iter().map(overlap).filter(|range| !range.is_empty())
    }
}
