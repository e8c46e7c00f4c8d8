//! Figures that fall, and their way back.

use super::arena::RADIUS;
use super::{Deed, Event, Field, Presence, Tile};
use crate::world::{SECOND, Seat, Spot, TILE};

/// A figure that has fallen comes back this much nearer to the centre, so that it is not on the brink again.
const STEP_BACK: i32 = TILE;

impl Field {
    /// Drops a figure onto safe floor that nobody is standing on.
    fn bring_back(&mut self, seat: Seat, near: Spot) {
        let (arena, near) = (&self.arena, self.arena.nearest_safe(near));
        let spots = arena.tiles().map(|tile| arena.middle(tile)).filter(|&at| arena.nearest_safe(at) == at);
        let empty = spots.chain([near]).filter(|&at| self.body_at(seat, at, RADIUS).is_none());
        let at = empty.min_by_key(|&at| (at.distance_squared(near), at.distance_squared(arena.centre())));
        let runner = &mut self.runners[seat.index()];
        *runner = runner.placed(at.unwrap_or(near), arena.centre());
        runner.leave(Presence::Returning, self.tuning.fall);
    }

    /// Returns whether the figure has just begun to fall.
    pub(super) fn feel_for_floor(&mut self, seat: Seat, events: &mut Vec<Event>) -> bool {
        let falls = self.is_present(seat) && self.arena.under(self.at(seat)) == Tile::Pit;
        if falls {
            self.runners[seat.index()].leave(Presence::Falling, self.tuning.fall);
            self.tell(seat, Deed::Fell, events);
        }
        falls
    }

    pub(super) fn tend_absent(&mut self, events: &mut Vec<Event>) {
        for seat in self.seats() {
            let runner = &mut self.runners[seat.index()];
            runner.away = runner.away.saturating_sub(1);
            let at = runner.at;
            match runner.presence {
                _ if runner.away > 0 => {}
                Presence::Falling => self.bring_back(seat, at.moved(at.toward(self.arena.centre()), STEP_BACK)),
                Presence::Returning => {
                    (runner.presence, runner.dizzy, runner.guarded) = (Presence::Here, 0, SECOND);
                    self.tell(seat, Deed::Returned, events);
                }
                Presence::Here => {}
            }
        }
    }
}
