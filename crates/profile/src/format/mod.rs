//! The profile as text: in storage, in a portal's cloud and in a file.

mod cloud;
mod fault;
mod file;
mod import;
mod json;
mod packed_days;
mod repair;
mod settings;
mod text;
mod version_1;

pub use fault::{Fault, Unreadable};
pub use json::{Import, VERSION};
