//! Every sound and tune in the arcade, synthesised from notes. Both shells play the samples made here.

pub mod jingle;
mod manager;
mod mixer;
mod music;
mod note;
mod sines;
mod sound;

pub use manager::{AudioManager, Readiness, Speaker};
pub use mixer::{Mixer, Samples, limit};
pub use music::{Music, MusicCommand, MusicPlayer, Tune};
pub use sound::Sound;
