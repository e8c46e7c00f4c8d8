//! What the cabinet keeps, and how it turns people's controls into orders.

use std::time::Duration;

use games::world::party::{Choice, Order, Party};
use games::world::{SEATS, Seat};
use games::{Game, Outcome};

use super::backend::{Backend, Guest};
use super::held::Held;
use super::view::View;
use crate::cabinets::control::Control;

pub(super) struct PartyCabinet {
    pub backend: Backend,
    /// By seat.
    held: [Held; SEATS],
    /// The screen's width over its height.
    pub aspect: f64,
    /// For the page's animations.
    pub elapsed: Duration,
}

impl PartyCabinet {
    pub fn on(backend: Backend, aspect: f64) -> Self {
        Self { backend, held: Default::default(), aspect, elapsed: Duration::ZERO }
    }

    pub fn party(&self) -> &Party {
        self.backend.run().game()
    }

    pub fn view(&self) -> View<'_> {
        View::new(&self.party().field.arena, self.aspect)
    }

    /// With nothing chosen, the tape stays as a bare seed's.
    pub fn choose(&mut self, choice: Choice) {
        if choice != self.party().choice() {
            self.backend.order(Seat::FIRST, Order::Choose(choice));
        }
    }

    pub fn guest(&self) -> Option<&Guest> {
        if let Backend::Online(guest) = &self.backend { Some(guest) } else { None }
    }

    pub fn guest_mut(&mut self) -> Option<&mut Guest> {
        if let Backend::Online(guest) = &mut self.backend { Some(guest) } else { None }
    }

    pub fn is_waiting(&self) -> bool {
        self.guest().is_some_and(Guest::is_waiting)
    }

    pub fn finish(&self) -> Option<Outcome> {
        self.guest().map_or(self.party().outcome(), Guest::outcome)
    }

    pub fn steer(&mut self, seat: Seat, control: Control) {
        if let Some(dash) = self.held[seat.index()].take(control) {
            self.hold(seat, dash);
        }
    }

    pub fn let_go(&mut self) {
        let was_held = std::mem::take(&mut self.held);
        for seat in Seat::ALL.into_iter().filter(|&seat| seat == Seat::FIRST || was_held[seat.index()].walk.is_some()) {
            self.hold(seat, false);
        }
    }

    /// After the arena has turned, whoever is walking goes on the same way across the screen.
    pub fn hold_again(&mut self) {
        for seat in Seat::ALL {
            if self.held[seat.index()].walk.is_some() {
                self.hold(seat, false);
            }
        }
    }

    fn hold(&mut self, seat: Seat, dash: bool) {
        if self.party().outcome().is_none() {
            let walk = self.held[seat.index()].walk.map(|walk| self.view().angle_back(walk));
            self.backend.hold(seat, walk, dash);
        }
    }
}
