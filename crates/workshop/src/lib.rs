//! Making stages for Journey. What a made stage is, and how it is checked and played, is in `games`.

pub mod editor;
