//! What a person can see of any of Catch's modes, and how their finger reaches it.

use games::Game;
use games::catch::{Field, FlightId, Point, Press};

/// An emoji, as it looks.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    pub id: FlightId,
    pub at: Point,
    pub radius: i32,
    pub appeal: Appeal,
    pub visibility: Visibility,
    /// A slide can take it on its way.
    pub is_link: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Appeal {
    /// The higher, the sooner it is gone for.
    Worth(u8),
    /// The same, but not worth going near a spike for.
    Trifle(u8),
    Spike,
    /// To be left alone for now, as whoever has learnt the stage's trick knows.
    Forbidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// It is never overlooked or mistaken.
    Towering,
    /// The dark would not hide it.
    Glowing,
    Lit,
    Hidden,
}

pub trait Sky: Game {
    fn field(&self) -> Field;

    /// What is in the air and has been for `reaction_ms`, oldest first.
    fn sights(&self, reaction_ms: f64) -> Vec<Sight>;

    /// Where an emoji will be so much later. `None` if it has gone.
    fn place(&self, id: FlightId, later_ms: f64) -> Option<Point>;

    fn tap(press: Press) -> Self::Input;

    /// `None` under rules that have no sliding.
    fn slide(&self, _from: Point, _to: Point) -> Option<Self::Input> {
        None
    }
}
