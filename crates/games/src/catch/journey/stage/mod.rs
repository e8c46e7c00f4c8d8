//! A stage as data, and what every stage must keep to. docs/stages.md describes how to write one.
//!
//! The build script reads stages from TOML with these types, so this module needs only `Land` and `Seed` of the crate.

mod check;
mod cost;
mod fault;
mod item;
pub mod limits;
mod marks;
pub(super) mod offspring;
mod palette;
mod plan;
mod wave;

pub use fault::Fault;
pub use item::{Cover, Item, Items, Mark};
pub use palette::{Emoji, Role};
pub use plan::{Goal, Night, Phase, Stage, Trick, Wind};
pub use wave::{Millis, OPENING, Path, Shape, Wave};
