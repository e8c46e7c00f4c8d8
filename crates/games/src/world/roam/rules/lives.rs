//! Taking a seat, being knocked out, and coming back.

use crate::world::roam::figure::{Figure, NextTimes};
use crate::world::roam::{Blow, Event, HEIGHT, Happening, Thing, WIDTH, Weapon, World};
use crate::world::{Angle, Driver, Name, Seat, Spot};

impl World {
    pub(crate) fn seat(&mut self, seat: Seat, driver: Driver, events: &mut Vec<Event>) {
        let old = self.figure(seat).status;
        self.tell(seat, Happening::Left { driver: old.driver, name: old.name }, events);
        self.drop_belongings(seat);
        self.shots.retain(|shot| shot.by != seat);

        let name = self.unused_name();
        self.figures[seat.index()] = self.fresh_figure(seat, driver, name);
        self.tell(seat, Happening::Joined, events);
        if driver == Driver::Human {
            self.lay_welcome(self.figure(seat).body.at);
        }
    }

    pub(crate) fn shelter(&mut self, seat: Seat) {
        let figure = &mut self.figures[seat.index()];
        if self.tick >= figure.next.shelter {
            figure.status.shielded_until = self.tick + self.tuning.shelter;
            figure.next.shelter = self.tick + self.tuning.shelter_gap;
        }
    }

    pub(crate) fn knock_out(&mut self, seat: Seat, blow: Blow, events: &mut Vec<Event>) {
        let points = self.tuning.knock_out_points;
        self.award(blow.by, points);
        self.drop_belongings(seat);
        self.figures[seat.index()].status.returns_at = Some(self.tick + self.tuning.knocked_out_for);
        self.tell(seat, Happening::KnockedOut { blow, points }, events);
    }

    pub(crate) fn bring_back_the_fallen(&mut self, events: &mut Vec<Event>) {
        for seat in Seat::ALL {
            let old = self.figure(seat).clone();
            if old.status.returns_at.is_some_and(|tick| self.tick >= tick) {
                let mut new = self.fresh_figure(seat, old.status.driver, old.status.name);
                (new.status.face, new.controls, new.lag) = (old.status.face, old.controls, old.lag);
                new.next = NextTimes { attack: 0, ..old.next };
                self.figures[seat.index()] = new;
                self.tell(seat, Happening::Returned, events);
            }
        }
    }

    pub(crate) fn fresh_figure(&mut self, seat: Seat, driver: Driver, name: Name) -> Figure {
        let at = self.secluded_spot(Some(seat));
        Figure::new(driver, name, at, self.tuning.hearts, self.tick + self.tuning.shield)
    }

    /// A free spot with no figure near, apart from that of `ignored`.
    pub(crate) fn secluded_spot(&mut self, ignored: Option<Seat>) -> Spot {
        // The others can crowd half the map at most, so the chance that every try fails is 2^-64.
        for _ in 0..64 {
            let spot = self.map.free_spot(&mut self.dice);
            let mut others = Seat::ALL.into_iter().filter(|&seat| Some(seat) != ignored);
            if others.all(|seat| !spot.is_within(self.tuning.elbow_room, self.figure(seat).body.at)) {
                return spot;
            }
        }
        self.map.free_spot(&mut self.dice)
    }

    /// No two figures share either word.
    pub(crate) fn unused_name(&mut self) -> Name {
        let first = self.dice.raw() as u8;
        let differs = |name: u8, Name(other)| other / 16 != name / 16 && other % 16 != name % 16;
        // Steps of 37 visit every name.
        let mut names = (0..=u8::MAX).map(|step| first.wrapping_add(step.wrapping_mul(37)));
        Name(names.find(|&name| self.figures.iter().all(|figure| differs(name, figure.status.name))).unwrap_or(first))
    }

    /// A newcomer finds a snack on one side and a weapon on the other, toward the middle of the map.
    fn lay_welcome(&mut self, at: Spot) {
        let inward = at.toward(Spot::new(WIDTH / 2, HEIGHT / 2));
        let (food, weapon) = (self.dice.pick(self.tuning.wild_food), self.dice.pick(self.tuning.found_weapons));
        for (thing, side) in [(Thing::Food(food), -1), (Thing::Weapon(weapon, self.tuning.arms(weapon).ammo), 1)] {
            let mut spots = (1..8).map(|step| at.moved(inward.turned(side * 20 * step), self.tuning.welcome_distance));
            self.lay(thing, spots.find(|&spot| self.map.is_free(spot)).unwrap_or(at));
        }
    }

    fn drop_belongings(&mut self, seat: Seat) {
        let Figure { body, status, .. } = &mut self.figures[seat.index()];
        let weapon = (status.weapon != Weapon::Fists).then_some(Thing::Weapon(status.weapon, status.ammo));
        let clothes = std::mem::take(&mut status.outfit).into_iter().flatten().map(Thing::Garment);
        (status.weapon, status.ammo) = (Weapon::Fists, 0);

        let (at, first) = (body.at, Angle(self.dice.raw() as u8));
        for (index, thing) in (0..).zip(weapon.into_iter().chain(clothes)) {
            self.lay(thing, at.moved(first.turned(index * 256 / 5), self.tuning.drop_distance));
        }
    }
}
