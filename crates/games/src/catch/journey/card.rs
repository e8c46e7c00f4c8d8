//! Playing a stage from one of its cards, so that a maker need not wait for it.

use serde::{Deserialize, Serialize};

/// Each has its place in its row, from 0. Tapes store the variant's position, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Card {
    Wave(usize),
    Also(usize),
    Finale,
    Dish(usize),
    Phase(usize),
}
