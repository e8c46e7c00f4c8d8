//! Replay files: writing them, reading every released version, and verifying them. docs/replays.md has the format.
//!
//! This needs only the rules, so that a server can check a score without the rest of the arcade.

mod envelope;
mod error;
mod file;
mod header;
pub mod made;
mod script;
mod v1;
mod v2;
pub mod world;

pub use envelope::{LARGEST_FILE, VERSION};
pub use error::ReplayError;
pub use file::Replay;
pub use header::{Conditions, Header};
pub use script::Script;
