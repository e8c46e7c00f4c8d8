use std::fmt;
use std::hash::Hasher;

use serde::{Deserialize, Serialize};

/// A hash of a game's whole state, the same on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(state: &impl Serialize) -> Self {
        // `Hash` would feed in lengths as `usize`, whose width differs on wasm.
        Self::of_bytes(&postcard::to_allocvec(state).expect("game state is plain data"))
    }

    /// 64-bit FNV-1a.
    pub fn of_bytes(bytes: &[u8]) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(bytes);
        Self(hasher.finish())
    }

    pub fn from_bytes(bytes: [u8; 8]) -> Self {
        Self(u64::from_le_bytes(bytes))
    }

    pub fn to_bytes(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
