use super::beast::Beast;
use super::pool::Pool;
use super::{Event, Figure, Happening, Item, Map, Shot, Stamp, Tuning};
use crate::world::{SEATS, Seat};
use crate::{Dice, Tick};

#[derive(Clone, Debug)]
pub struct World {
    pub tuning: &'static Tuning,
    pub map: Map,
    pub tick: Tick,
    pub(super) dice: Dice,
    pub(super) figures: [Figure; SEATS],
    pub(super) animals: Pool<Beast>,
    pub(super) items: Pool<Item>,
    pub(super) shots: Pool<Shot>,
    pub(super) stamps: Pool<Stamp>,
}

impl World {
    pub fn figure(&self, seat: Seat) -> &Figure {
        &self.figures[seat.index()]
    }

    pub(super) fn standing(&self) -> impl Iterator<Item = (Seat, &Figure)> {
        Seat::ALL.into_iter().zip(&self.figures).filter(|(_, figure)| figure.status.is_standing())
    }

    pub(super) fn award(&mut self, seat: Seat, points: u32) {
        let status = &mut self.figures[seat.index()].status;
        status.score = status.score.saturating_add(points);
    }

    pub(super) fn tell(&self, seat: Seat, what: Happening, events: &mut Vec<Event>) {
        events.push(Event { seat, at: self.figure(seat).body.at, what });
    }
}
