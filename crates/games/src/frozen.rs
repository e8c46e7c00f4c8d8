//! Declares the stored forms of live types.
//!
//! A mode's `v1` module lists, field by field, what version 1 hashes, stores and sends. The macros here turn each list
//! into a struct and its conversions from and to the live type of the same name, which that module imports as `live`.
//! A field that a live type gains later is in no list, so it changes no released byte.
//!
//! Scalars, and enums that hold no struct, are stored as they are. Such an enum may only gain variants at its end.

use serde::de::DeserializeOwned;
use serde::{Deserializer, Serialize, Serializer};

/// A stored form that is built from a `Live` value.
pub trait Freeze<Live>: Serialize + Sized {
    fn freeze(live: &Live) -> Self;

    fn write<S: Serializer>(live: &Live, serializer: S) -> Result<S::Ok, S::Error> {
        Self::freeze(live).serialize(serializer)
    }
}

/// A stored form that is also read back.
pub trait Thaw<Live>: DeserializeOwned {
    fn thaw(self) -> Live;

    fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Live, D::Error> {
        Self::deserialize(deserializer).map(Self::thaw)
    }
}

/// Types that are their own stored form.
macro_rules! as_is {
    ($($name:ty),*) => {$(
        impl $crate::frozen::Freeze<Self> for $name {
            fn freeze(live: &Self) -> Self {
                Clone::clone(live)
            }
        }

        impl $crate::frozen::Thaw<Self> for $name {
            fn thaw(self) -> Self {
                self
            }
        }
    )*};
}

/// Structs with their stored fields. `with { field: value }` after one fills the live fields that it does not store.
macro_rules! stored {
    ($(
        $(#[$meta:meta])* struct $name:ident { $($field:ident: $type:ty),* $(,)? }
        $(with { $($unstored:ident: $value:expr),* $(,)? })?
    )*) => {$(
        #[derive(serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        pub struct $name { $($field: $type),* }

        impl $crate::frozen::Freeze<live::$name> for $name {
            fn freeze(live: &live::$name) -> Self {
                Self { $($field: <$type as $crate::frozen::Freeze<_>>::freeze(&live.$field)),* }
            }
        }

        impl $crate::frozen::Thaw<live::$name> for $name {
            fn thaw(self) -> live::$name {
                live::$name { $($field: $crate::frozen::Thaw::thaw(self.$field),)* $($($unstored: $value),*)? }
            }
        }
    )*};
}

/// Makes live types serialise and deserialise as their stored forms.
macro_rules! serde_as_stored {
    ($($name:ident),*) => {$(
        impl serde::Serialize for live::$name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$name as $crate::frozen::Freeze<Self>>::write(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for live::$name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$name as $crate::frozen::Thaw<Self>>::read(deserializer)
            }
        }
    )*};
}

pub(crate) use {as_is, serde_as_stored, stored};

as_is!(bool, u8, u32, i16, i32, crate::Dice);

impl<L, F: Freeze<L>> Freeze<Option<L>> for Option<F> {
    fn freeze(live: &Option<L>) -> Self {
        live.as_ref().map(F::freeze)
    }
}

impl<L, F: Thaw<L>> Thaw<Option<L>> for Option<F> {
    fn thaw(self) -> Option<L> {
        self.map(F::thaw)
    }
}

impl<L, F: Freeze<L>> Freeze<Vec<L>> for Vec<F> {
    fn freeze(live: &Vec<L>) -> Self {
        live.iter().map(F::freeze).collect()
    }
}

impl<L, F: Thaw<L>> Thaw<Vec<L>> for Vec<F> {
    fn thaw(self) -> Vec<L> {
        self.into_iter().map(F::thaw).collect()
    }
}

impl<L, F: Freeze<L>, const N: usize> Freeze<[L; N]> for [F; N]
where
    Self: Serialize,
{
    fn freeze(live: &[L; N]) -> Self {
        live.each_ref().map(F::freeze)
    }
}

impl<L, F: Thaw<L>, const N: usize> Thaw<[L; N]> for [F; N]
where
    Self: DeserializeOwned,
{
    fn thaw(self) -> [L; N] {
        self.map(F::thaw)
    }
}

impl<L, M, F: Freeze<L>, G: Freeze<M>> Freeze<(L, M)> for (F, G) {
    fn freeze((first, second): &(L, M)) -> Self {
        (F::freeze(first), G::freeze(second))
    }
}

impl<L, M, F: Thaw<L>, G: Thaw<M>> Thaw<(L, M)> for (F, G) {
    fn thaw(self) -> (L, M) {
        (self.0.thaw(), self.1.thaw())
    }
}
