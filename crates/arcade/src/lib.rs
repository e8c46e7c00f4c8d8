//! The app as a state machine. The page says what the player did and when; [`Arcade::update`] answers with what to
//! draw and what the shell should do. Nothing here does I/O or reads a clock.

mod actions;
mod arcade;
mod bindings;
pub mod cabinets;
pub mod calendar;
mod clock;
mod effect;
mod files;
mod frame;
mod input;
pub mod json;
pub mod online;
mod pause;
mod play;
pub mod portal;
pub mod profile;
mod records;
pub mod replay;
mod starting;
mod view;

pub use arcade::Arcade;
pub use bindings::typescript;
pub use clock::BadTime;
pub use effect::{Activity, Audio, Cue, Effect};
pub use frame::Frame;
pub use input::{Action, Control, Input, Page, Request, Stamped};
pub use view::{ContinueOffer, Notice, RunResult, Screen, View};
