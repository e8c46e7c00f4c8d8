//! What happens when two figures touch, and the game's say in it.

use super::{Deed, Event, Field, Power, Round};
use crate::world::{Angle, Seat};

/// What one figure does to another that it touches.
#[derive(Clone, Copy)]
enum Contact {
    Bump,
    Barge,
    /// Its dash bounces off a shield or a giant.
    Rebound,
}

impl Field {
    pub(super) fn collide(&mut self, round: &mut dyn Round, events: &mut Vec<Event>) {
        let seats = self.seats();
        for (index, &one) in seats.iter().enumerate() {
            for &other in &seats[index + 1..] {
                if self.are_touching(one, other) {
                    self.meet([one, other], round, events);
                }
            }
        }
    }

    fn are_touching(&self, one: Seat, other: Seat) -> bool {
        let (one, other) = (self.runner(one), self.runner(other));
        let reach = one.radius + other.radius + self.tuning.touch;
        one.at.is_within(reach, other.at) && one.is_present() && other.is_present()
    }

    /// Two who dash into each other both fly.
    fn meet(&mut self, [one, other]: [Seat; 2], round: &mut dyn Round, events: &mut Vec<Event>) {
        let apart = self.at(one).toward(self.at(other));
        let sides = [(one, other, apart), (other, one, apart.turned(Angle::HALF))];
        let contacts = sides.map(|(by, victim, away)| self.contact(by, victim, away));
        for ((by, victim, away), contact) in sides.into_iter().zip(contacts) {
            match contact {
                Contact::Bump => self.runners[victim.index()].push(away, self.tuning.bump_speed),
                Contact::Barge => {
                    self.runners[by.index()].dashing = 0;
                    self.knock(victim, away, self.tuning.barge_speed, self.tuning.barge_dizziness);
                    self.runners[victim.index()].barged_by = Some(by);
                    self.tell(victim, Deed::Barged { by }, events);
                    round.barge(by, victim, self, events);
                }
                Contact::Rebound => {
                    self.runners[by.index()].dashing = 0;
                    self.runners[by.index()].push(away.turned(Angle::HALF), self.tuning.bumper_speed);
                    self.tell(victim, Deed::Blocked, events);
                }
            }
        }
        for (by, touched, _) in sides {
            if self.runner(touched).power() != Some(Power::Shield) {
                round.touch(by, touched, self, events);
            }
        }
    }

    fn contact(&self, by: Seat, victim: Seat, away: Angle) -> Contact {
        let (runner, other) = (self.runner(by), self.runner(victim));
        let is_dash = runner.dashing > 0 && runner.facing.turn_to(away).abs() <= Angle::QUARTER;
        let is_trampling = runner.power() == Some(Power::Giant) && runner.dizzy == 0;
        let is_foe = self.mate(by) != Some(victim);
        if is_foe && (is_dash || is_trampling) && other.can_be_barged() {
            Contact::Barge
        } else if is_foe && is_dash && other.is_immovable() {
            Contact::Rebound
        } else {
            Contact::Bump
        }
    }
}
