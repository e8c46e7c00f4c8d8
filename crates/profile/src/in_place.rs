//! Reading into a value that is already there. serde's code for that has no half-built fields to drop at each error, so
//! it is a quarter smaller. The web shell turns it on, and elsewhere serde reads a new value and assigns it.

use serde::de::DeserializeSeed;
use serde::{Deserialize, Deserializer};

pub(crate) struct InPlace<'a, T>(pub &'a mut T);

impl<'de, T: Deserialize<'de>> DeserializeSeed<'de> for InPlace<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        T::deserialize_in_place(deserializer, self.0)
    }
}

/// For a field's `deserialize_with`.
pub(crate) fn read<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(deserializer: D) -> Result<T, D::Error> {
    let mut value = T::default();
    T::deserialize_in_place(deserializer, &mut value)?;
    Ok(value)
}
