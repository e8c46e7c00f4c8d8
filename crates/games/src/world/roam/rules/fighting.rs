//! Attacks, and what they hit.

use crate::world::roam::{Blow, Event, Happening, Id, RADIUS, Shot, Weapon, World};
use crate::world::{Angle, Seat, Spot};

#[derive(Clone, Copy)]
enum Target {
    Figure(Seat),
    Animal(Id),
}

impl World {
    pub(crate) fn attack(&mut self, events: &mut Vec<Event>) {
        // Who strikes first goes round, so that no seat wins every tie.
        let mut order = Seat::ALL;
        order.rotate_left(self.tick as usize % Seat::ALL.len());
        for seat in order {
            let figure = &mut self.figures[seat.index()];
            if !figure.controls.attack || !figure.status.is_standing() || self.tick < figure.next.attack {
                continue;
            }
            let (weapon, from, direction) = (figure.status.weapon, figure.body.at, figure.body.aim);
            figure.next.attack = self.tick + self.tuning.arms(weapon).reload;
            figure.status.shielded_until = figure.status.shielded_until.min(self.tick);
            self.tell(seat, Happening::Attacked(weapon), events);
            match self.tuning.arms(weapon).shot_speed {
                Some(_) => self.shots.add(Shot { by: seat, weapon, from, direction, fired_at: self.tick }),
                None => self.swing(seat, weapon, events),
            }
            self.use_ammo(seat, events);
        }
    }

    pub(crate) fn fly_shots(&mut self, events: &mut Vec<Event>) {
        let mut shots = std::mem::take(&mut self.shots.all);
        shots.retain(|(_, shot)| self.fly(shot, events));
        self.shots.all = shots;
    }

    fn swing(&mut self, seat: Seat, weapon: Weapon, events: &mut Vec<Event>) {
        let (body, reach) = (self.figure(seat).body, self.tuning.arms(weapon).reach);
        let is_hit = |&(_, at): &(Target, Spot)| {
            let is_ahead =
                || at.is_within(RADIUS, body.at) || body.aim.turn_to(body.at.toward(at)).abs() <= self.tuning.swing;
            at.is_within(reach, body.at) && is_ahead() && !self.map.blocks_shot(body.at, at)
        };
        for (target, _) in Vec::from_iter(self.targets_as_seen_by(seat).filter(is_hit)) {
            self.hit(target, seat, weapon, body.aim, events);
        }
    }

    /// Returns whether it flies on.
    fn fly(&mut self, shot: &Shot, events: &mut Vec<Event>) -> bool {
        let (from, to) = (shot.at(self.tick - 1, self.tuning), shot.at(self.tick, self.tuning));
        let passed = self.targets_as_seen_by(shot.by).filter(|(_, at)| at.is_beside(self.tuning.graze, from, to));
        let in_the_open = passed.filter(|&(_, at)| !self.map.blocks_shot(from, at));
        if let Some((target, _)) = in_the_open.min_by_key(|(_, at)| at.distance_squared(from)) {
            self.hit(target, shot.by, shot.weapon, shot.direction, events);
            return false;
        }
        if self.map.blocks_shot(from, to) {
            events.push(Event { seat: shot.by, at: to, what: Happening::Blocked(shot.weapon) });
            return false;
        }
        shot.flown(self.tick, self.tuning) < self.tuning.arms(shot.weapon).reach
    }

    /// Everything is put back to where this seat's player saw it.
    fn targets_as_seen_by(&self, attacker: Seat) -> impl Iterator<Item = (Target, Spot)> {
        let lag = self.figure(attacker).lag;
        let others = self.standing().filter(move |&(seat, _)| seat != attacker);
        let figures = others.map(move |(seat, figure)| (Target::Figure(seat), figure.trail.ago(lag)));
        figures.chain(self.animals.all.iter().map(move |(id, beast)| (Target::Animal(*id), beast.trail.ago(lag))))
    }

    fn hit(&mut self, target: Target, by: Seat, weapon: Weapon, direction: Angle, events: &mut Vec<Event>) {
        let blow = Blow { by, weapon, direction, hearts: self.tuning.arms(weapon).hearts };
        match target {
            Target::Figure(seat) => self.hurt(seat, blow, events),
            Target::Animal(id) => self.hurt_animal(id, blow, events),
        }
    }

    fn hurt(&mut self, seat: Seat, blow: Blow, events: &mut Vec<Event>) {
        let figure = &mut self.figures[seat.index()];
        if !figure.status.can_be_hit(self.tick) {
            return events.push(Event { seat: blow.by, at: figure.body.at, what: Happening::Blocked(blow.weapon) });
        }
        let blow = Blow { hearts: blow.hearts.min(figure.status.hearts), ..blow };
        figure.status.hearts -= blow.hearts;
        figure.idle_for = 0;
        figure.body.shove = (blow.direction, self.tuning.arms(blow.weapon).shove);
        self.tell(seat, Happening::Hurt(blow), events);
        if self.figure(seat).status.hearts == 0 {
            self.knock_out(seat, blow, events);
        }
    }

    fn use_ammo(&mut self, seat: Seat, events: &mut Vec<Event>) {
        let status = &mut self.figures[seat.index()].status;
        status.ammo = status.ammo.saturating_sub(1);
        if status.weapon != Weapon::Fists && status.ammo == 0 {
            let spent = std::mem::replace(&mut status.weapon, Weapon::Fists);
            self.tell(seat, Happening::RanOut(spent), events);
        }
    }
}
