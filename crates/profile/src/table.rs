//! A map that is a sorted list. Each further type of `BTreeMap` would add about a kilobyte to the first download.

use std::borrow::Borrow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::in_place::{self, InPlace};
use crate::merge::Merge;

/// It is stored as a JSON object, and merges key by key.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table<K, V>(Vec<(K, V)>);

impl<K: Ord, V: Default> Table<K, V> {
    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.0.iter().find(|entry| entry.0.borrow() == key).map(|entry| &entry.1)
    }

    /// The default is put in if there is no value yet.
    pub(crate) fn entry(&mut self, key: K) -> &mut V {
        &mut slot(&mut self.0, (key, V::default()), |entry| &entry.0).1
    }

    pub(crate) fn retain(&mut self, is_kept: impl Fn(&K, &V) -> bool) {
        self.0.retain(|(key, value)| is_kept(key, value));
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&K, &V)> {
        self.0.iter().map(|(key, value)| (key, value))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (&K, &mut V)> {
        self.0.iter_mut().map(|(key, value)| (&*key, value))
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.0.iter().map(|entry| &entry.1)
    }
}

/// The entry with the same key in a list that is ordered by key. `new` is put in if there is none.
pub(crate) fn slot<T, K: Ord>(list: &mut Vec<T>, new: T, key: fn(&T) -> &K) -> &mut T {
    let index = list.binary_search_by(|entry| key(entry).cmp(key(&new))).unwrap_or_else(|index| {
        list.insert(index, new);
        index
    });
    &mut list[index]
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: Ord + Clone, V: Merge + Default> Merge for Table<K, V> {
    fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(key, value)| self.entry(key.clone()).merge(value));
    }
}

impl<K: Serialize, V: Serialize> Serialize for Table<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de, K: Deserialize<'de> + Ord, V: Deserialize<'de> + Default> Deserialize<'de> for Table<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        in_place::read(deserializer)
    }

    fn deserialize_in_place<D: Deserializer<'de>>(deserializer: D, table: &mut Self) -> Result<(), D::Error> {
        *table = Self::default();
        deserializer.deserialize_map(InPlace(table))
    }
}

impl<'de, K: Deserialize<'de> + Ord, V: Deserialize<'de> + Default> Visitor<'de> for InPlace<'_, Table<K, V>> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while let Some(key) = entries.next_key()? {
            entries.next_value_seed(InPlace(self.0.entry(key)))?;
        }
        Ok(())
    }
}
