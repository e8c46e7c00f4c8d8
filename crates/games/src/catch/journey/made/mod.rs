//! A stage that a player has made, and the code that it is kept and sent as.

mod bits;
mod code;
mod export;
mod finding;
mod name;
mod packing;
mod unpacking;
mod work;

pub use code::{CodeError, mended};
pub use finding::is_mentioned;
pub use name::Name;
pub use work::Made;
