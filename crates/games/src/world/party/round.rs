//! What a round's game must supply.

use std::fmt::Debug;

use dyn_clone::DynClone;

use super::{Event, Field, Prop};
use crate::Fingerprint;
use crate::world::{SEATS, Seat, Spot};

/// A game, as a version of the rules lists it.
#[derive(Debug)]
pub struct Minigame {
    /// The page has its title and its rule under this name.
    pub name: &'static str,
    pub seconds: u32,
    /// It is for two against two.
    pub is_for_teams: bool,
    pub(super) start: fn(&mut Field) -> Box<dyn Round>,
}

/// One round of a game. The figures walk, dash and barge in the same way in all of them.
pub trait Round: DynClone + Debug + Send {
    /// The most is best.
    fn scores(&self) -> [u32; SEATS];
    /// Called each tick, after the figures have moved.
    fn step(&mut self, field: &mut Field, events: &mut Vec<Event>);
    /// Called both ways round, on each tick that two figures touch.
    fn touch(&mut self, _by: Seat, _touched: Seat, _field: &mut Field, _events: &mut Vec<Event>) {}
    fn barge(&mut self, _by: Seat, _victim: Seat, _field: &mut Field, _events: &mut Vec<Event>) {}
    /// The figure has just gone over an edge. It comes back by itself.
    fn fall(&mut self, _seat: Seat, _field: &mut Field, _events: &mut Vec<Event>) {}

    /// Of all the game's own state.
    fn digest(&self) -> Fingerprint;

    /// In percent of the usual walk.
    fn pace(&self, _seat: Seat) -> i32 {
        100
    }

    /// What a bot does in this seat.
    fn plan(&self, seat: Seat, field: &Field) -> Plan;
    fn props(&self, field: &Field) -> Vec<Prop>;

    /// What the player's arrow points to.
    fn target(&self, _seat: Seat, _field: &Field) -> Option<Spot> {
        None
    }

    /// Who has coloured each tile, row by row. Empty if the game has no colouring.
    fn ground(&self) -> &[Option<Seat>] {
        &[]
    }
}

dyn_clone::clone_trait_object!(Round);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// It neither walks nor dashes.
    Stay,
    GoTo(Spot),
    /// It runs through the spot, and dashes when it is near.
    Strike(Spot),
    Chase(Seat),
    FleeFrom(Seat),
    FleeFromAll,
}
