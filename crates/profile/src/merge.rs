/// Two copies of a value become one that has all that either had. The order, the grouping and any repeats of merges
/// must make no difference.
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

/// Merges a struct field by field. The compiler refuses a list that leaves one out.
macro_rules! merge_fields {
    ($name:ident: $($field:ident),*) => {
        impl $crate::merge::Merge for $name {
            fn merge(&mut self, Self { $($field),* }: &Self) {
                $($crate::merge::Merge::merge(&mut self.$field, $field);)*
            }
        }
    };
}

pub(crate) use merge_fields;
