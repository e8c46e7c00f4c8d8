//! What a tick and an order do to the [`super::World`], a topic to a file.

mod animals;
mod fighting;
mod gestures;
mod items;
mod lives;
mod walking;
