//! What is on the screen, in the same terms for every mode.

use std::ops::Range;

use games::Game;
use games::flap::{Air, Bird, Input};

/// A mode of Flap that a simulated player can look at.
pub trait Visible: Game<Input = Input> {
    /// `None` once the bird has crashed.
    fn sight(&self) -> Option<Sight>;
}

pub struct Sight {
    pub(super) bird: Bird,
    pub(super) bird_x: i32,
    pub(super) radius: i32,
    pub(super) scroll: i32,
    /// Outside any gust. A player learns it only by flying in it.
    pub(super) air: Air,
    /// Left to right, like the other lists.
    pub(super) gaps: Vec<Gap>,
    pub(super) gusts: Vec<Gust>,
    pub(super) pickups: Vec<Pickup>,
}

#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
    /// How far its middle sank in the last tick.
    pub sinking: i32,
}

/// Air that carries the bird up or down.
pub(super) struct Gust {
    pub span: Range<i32>,
    /// Downward.
    pub drift: i32,
}

pub(super) struct Pickup {
    pub x: i32,
    pub y: i32,
    /// It protects the bird, so even a player who leaves points alone wants it.
    pub is_vital: bool,
}
