//! A value whose code stays in a later part of the engine, although the first module holds it.

use std::mem::ManuallyDrop;
use std::ops::{Deref, DerefMut};

use parts::Part;
use serde::{Serialize, Serializer};
use ts_rs::{Config, TS, TypeVisitor};

/// Only the part can make it, and the part also writes it and drops it. To the page it is the value itself.
#[derive(Clone, Debug)]
pub struct InPart<P: Part, T> {
    part: P,
    /// `None` only once it is dropped. Left to the compiler, the code that drops it would be outside the part.
    value: ManuallyDrop<Option<Box<T>>>,
}

impl<P: Part, T> InPart<P, T> {
    pub(crate) fn new(part: P, value: T) -> Self {
        Self { part, value: ManuallyDrop::new(Some(Box::new(value))) }
    }

    pub(crate) fn make(part: P, make: impl FnOnce() -> Option<T>) -> Option<Self> {
        part.run(|| Some(Self::new(part, make()?)))
    }
}

impl<P: Part, T> Deref for InPart<P, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.as_ref().expect("it has not been dropped")
    }
}

impl<P: Part, T> DerefMut for InPart<P, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.value.as_mut().expect("it has not been dropped")
    }
}

impl<P: Part, T> Drop for InPart<P, T> {
    fn drop(&mut self) {
        self.part.run(|| *self.value = None);
    }
}

impl<P: Part, T: Serialize> Serialize for InPart<P, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.part.run(|| T::serialize(self, serializer))
    }
}

impl<P: Part, T: TS> TS for InPart<P, T> {
    type WithoutGenerics = Self;
    type OptionInnerType = Self;

    fn name(config: &Config) -> String {
        T::name(config)
    }

    fn inline(config: &Config) -> String {
        T::inline(config)
    }

    fn visit_generics(visitor: &mut impl TypeVisitor)
    where
        Self: 'static,
    {
        visitor.visit::<T>();
    }
}
