//! Making stages for Journey. What a made stage is, and how it is checked and played, is in `games`.

pub mod daily;
pub mod editor;
mod naming;
pub mod templates;
