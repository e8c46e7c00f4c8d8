//! Each screen owns its inputs and its view. It is given the [`crate::context::Context`], and answers a press with a
//! [`crate::moves::Move`], or with `None` if the press has come to nothing or has made a sound of its own.

pub mod boards;
pub mod choices;
pub mod data;
pub mod editor;
pub mod friends;
pub mod home;
pub mod join;
pub mod made;
pub mod made_result;
pub mod map;
pub mod missions;
pub mod play;
pub mod privacy;
pub mod records;
pub mod replay;
pub mod result;
pub mod result_buttons;
pub mod settings;
pub mod stage_result;
pub mod today;
#[cfg(not(target_family = "wasm"))]
pub mod updates;
pub mod wardrobe;
pub mod workshop;
