//! A match for the people at one device. Each has the seat of their number, and bots have the rest.

use std::time::Duration;

use games::world::party::{Input, Order};
use games::world::{Driver, Seat};
use games::{Entrant, Player};

use super::PartyCabinet;
use super::backend::Backend;
use crate::cabinets::capabilities::Shared;
use crate::cabinets::control::Control;

impl PartyCabinet {
    pub(super) fn seat(&mut self, line_up: &[Entrant]) {
        Player::ALL.into_iter().take(line_up.len()).for_each(|player| self.set_away(player, false));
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
        let name = self.party().name(seat);
        if let Backend::Local(timeline) = &mut self.backend {
            timeline.apply(Input { seat, order: Order::Seat(driver, name) });
        }
    }
}

fn seat_of(player: Player) -> Seat {
    Seat::ALL[player.index()]
}
