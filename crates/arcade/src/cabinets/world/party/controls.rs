//! What the people at this device are holding, and the orders that it becomes.

use games::Game;
use games::world::{Angle, Seat};

use super::PartyCabinet;
use crate::cabinets::control::Control;
use crate::cabinets::world::steering::Trigger;

/// A walk is rounded to this many 256ths of a turn, so that a wavering thumb does not fill the tape.
const WALK_STEP: u8 = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Held {
    /// As the screen shows it.
    walk: Option<Angle>,
    trigger: bool,
}

impl PartyCabinet {
    pub(super) fn steer(&mut self, seat: Seat, control: Control) {
        let held = &mut self.held[seat.index()];
        let dash = match control {
            Control::Steer(steering) => {
                held.walk =
                    steering.direction().map(|walk| Angle(walk.0.wrapping_add(WALK_STEP / 2) / WALK_STEP * WALK_STEP));
                let was_held = std::mem::replace(&mut held.trigger, steering.trigger == Trigger::Held);
                held.trigger && !was_held
            }
            Control::Primary => true,
            Control::Tap { .. }
            | Control::Slide { .. }
            | Control::Reticle(_)
            | Control::Face(_)
            | Control::Brush(_) => return,
        };
        self.hold(seat, dash);
    }

    pub(super) fn let_go(&mut self) {
        let was_held = std::mem::take(&mut self.held);
        for seat in Seat::ALL.into_iter().filter(|&seat| seat == Seat::FIRST || was_held[seat.index()].walk.is_some()) {
            self.hold(seat, false);
        }
    }

    /// After the arena has turned, whoever is walking goes on the same way across the screen.
    pub(super) fn hold_again(&mut self) {
        for seat in Seat::ALL {
            if self.held[seat.index()].walk.is_some() {
                self.hold(seat, false);
            }
        }
    }

    fn hold(&mut self, seat: Seat, dash: bool) {
        if self.party().outcome().is_none() || self.guest().is_some() {
            let walk = self.held[seat.index()].walk.map(|walk| self.view().angle_back(walk));
            self.backend.hold(seat, walk, dash);
        }
    }
}
