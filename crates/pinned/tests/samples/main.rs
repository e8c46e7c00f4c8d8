//! Holds today's code to the samples in tests/pinned/, which a release recorded. A sample is never edited: if one of
//! these tests fails, the code has broken something that players or servers already have.
#![allow(clippy::unwrap_used, reason = "all of this is test code")]

mod replays;

use std::path::{Path, PathBuf};

/// A path under the repository's tests/ folder.
fn sample(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests").join(path)
}
