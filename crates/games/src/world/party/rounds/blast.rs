use crate::Tick;
use crate::world::party::{Deed, Event, Field, Power};
use crate::world::{Seat, Spot};

/// What being blown off one's feet does to a figure.
pub struct Blast {
    pub speed: i32,
    pub dizziness: Tick,
}

impl Blast {
    /// Returns whether it struck. A shield stops it.
    pub fn strike(&self, seat: Seat, from: Spot, field: &mut Field, events: &mut Vec<Event>) -> bool {
        let strikes = field.is_present(seat) && field.runner(seat).power() != Some(Power::Shield);
        if strikes {
            field.knock(seat, from.toward(field.at(seat)), self.speed, self.dizziness);
            field.tell(seat, Deed::Blasted, events);
        }
        strikes
    }
}
