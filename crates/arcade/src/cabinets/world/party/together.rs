//! A match for the people at one device. Each has the seat of their number, and bots have the rest.

use std::time::Duration;

use games::world::party::Order;
use games::world::{Driver, Seat};
use games::{Entrant, Player};

use super::cabinet::PartyCabinet;
use crate::cabinets::capabilities::Shared;
use crate::cabinets::control::Control;

impl PartyCabinet {
    pub(super) fn seat(&mut self, line_up: &[Entrant]) {
        for (player, &entrant) in Player::ALL.into_iter().zip(line_up) {
            self.backend.order(seat_of(player), Order::Enter(entrant));
            self.set_away(player, false);
        }
        self.send_to_corners();
    }

    /// Each person starts in the corner of the screen that they sit at, whichever way the arena lies.
    pub(super) fn send_to_corners(&mut self) {
        for seat in Seat::ALL {
            if let Some(entrant) = self.party().entrants[seat.index()] {
                self.backend.order(seat, Order::Corner(self.view().corner_back(entrant.corner)));
            }
        }
    }
}

impl Shared for PartyCabinet {
    fn control_for(&mut self, player: Player, control: Control, _lag: Duration) {
        self.steer(seat_of(player), control);
    }

    fn score_of(&self, player: Player) -> u64 {
        self.party().standings.points(seat_of(player)).into()
    }

    fn has_won(&self, player: Player) -> bool {
        self.party().standings.order()[0] == seat_of(player)
    }

    fn set_away(&mut self, player: Player, is_away: bool) {
        let (seat, driver) = (seat_of(player), if is_away { Driver::Bot } else { Driver::Human });
        self.backend.order(seat, Order::Seat(driver, self.party().name(seat)));
    }
}

fn seat_of(player: Player) -> Seat {
    Seat::ALL[player.index()]
}
