//! Where the figures meet the round's game: its pace, and its say in each touch and barge.

use super::arena::RADIUS;
use super::{Deed, Event, Field, Round};
use crate::world::{Angle, Seat, tenths};

/// Two figures whose middles are this near are touching.
const TOUCH: i32 = 2 * RADIUS + tenths(1);

impl Field {
    pub(super) fn move_runners(&mut self, round: &dyn Round, events: &mut Vec<Event>) {
        for seat in Seat::ALL {
            if self.runners[seat.index()].travel(round.pace(seat), &self.arena, self.tuning) {
                self.tell(seat, Deed::Bounced, events);
            }
        }
    }

    pub(super) fn collide(&mut self, round: &mut dyn Round, events: &mut Vec<Event>) {
        let seats = self.seats();
        for (index, &one) in seats.iter().enumerate() {
            for &other in &seats[index + 1..] {
                if self.at(one).is_within(TOUCH, self.at(other)) {
                    self.meet([one, other], round, events);
                }
            }
        }
    }

    /// Two who dash into each other both fly.
    fn meet(&mut self, [one, other]: [Seat; 2], round: &mut dyn Round, events: &mut Vec<Event>) {
        let apart = self.at(one).toward(self.at(other));
        let sides = [(one, other, apart), (other, one, apart.turned(Angle::HALF))];
        let barges = sides.map(|(by, victim, away)| {
            let by = self.runner(by);
            by.dashing > 0 && by.facing.turn_to(away).abs() <= Angle::QUARTER && self.runner(victim).can_be_barged()
        });
        for ((by, victim, away), is_barge) in sides.into_iter().zip(barges) {
            if is_barge {
                self.runners[by.index()].dashing = 0;
                self.knock(victim, away, self.tuning.barge_speed, self.tuning.barge_dizziness);
                self.tell(victim, Deed::Barged { by }, events);
                round.barge(by, victim, self, events);
            } else {
                self.runners[victim.index()].push(away, self.tuning.bump_speed);
            }
        }
        for (by, touched, _) in sides {
            round.touch(by, touched, self, events);
        }
    }
}
