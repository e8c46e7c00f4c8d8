/// Two copies of a value become one that has all that either had. The order, the grouping and any repeats of merges
/// must make no difference.
///
/// A struct's `merge` names every field of the other copy, so that the compiler finds one that it has left out.
pub(crate) trait Merge {
    fn merge(&mut self, other: &Self);
}

/// A number only rises, and a flag stays set.
macro_rules! keep_the_greater {
    ($($kind:ty),*) => {$(
        impl Merge for $kind {
            fn merge(&mut self, other: &Self) {
                *self = (*self).max(*other);
            }
        }
    )*};
}

keep_the_greater!(bool, u32, u64);
