//! Every sound in the arcade, synthesised from a table of notes. Both shells play the samples made here.

mod manager;
mod mixer;
mod music;
mod note;
mod sound;

pub use manager::{AudioManager, Mode, Speaker};
pub use mixer::{Mixer, Samples, limit};
pub use music::{Music, MusicCommand, Tune};
pub use sound::Sound;
