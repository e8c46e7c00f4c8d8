//! What catching each kind of emoji sets off.

use super::crowding::clearest;
use super::flight::Spot;
use super::path::Course;
use super::stage::Path;
use super::stage::offspring::{SHOWER, SHOWER_LIFE, SHOWER_STEP, SMALL_LIFE, SMALL_ONES};
use super::{Bonus, Event, Flight, Flyer, Journey, Role};

/// How far the small ones fly apart.
const SCATTER: f32 = 480.0;

impl Journey {
    pub(super) fn set_off(&mut self, caught: &Flight, events: &mut Vec<Event>) {
        match caught.role {
            Role::Big => self.burst(caught),
            Role::Part => self.catch_part(events),
            Role::Dynamite => self.vaporise(&|flight| flight.role == Role::Spike && flight.cover.is_none(), events),
            Role::Parcel => self.shower(),
            Role::Rocket => self.boost = Some((Bonus::Rocket, self.tuning.boost)),
            Role::Snail => self.boost = Some((Bonus::Snail, self.tuning.boost)),
            Role::Firefly => self.firefly_until = self.now + self.tuning.firefly_light,
            Role::Ice => self.freeze_around(caught),
            _ => {}
        }
    }

    /// Those in the air that `is_doomed` picks.
    pub(super) fn vaporise(&mut self, is_doomed: &dyn Fn(&Flight) -> bool, events: &mut Vec<Event>) {
        let (field, now) = (self.field, self.now);
        let doomed = self.flights.extract_if(.., |flight| flight.is_flying(now) && is_doomed(flight));
        events.extend(doomed.map(|flight| Event::Vaporised { id: flight.id, at: flight.centre(field, now) }));
    }

    fn burst(&mut self, big: &Flight) {
        let (from, now, dice) = (big.spot(self.now), self.now, &mut self.dice);
        let item = Flyer { emoji: big.emoji, role: Role::Small, cover: None };
        let small_ones = clearest(&self.flights, &mut || {
            let [turn, across, down] = [(); 3].map(|()| dice.below(100) as f32 / 100.0);
            let drift = Spot::new(across, down);
            let small_one = |index| {
                Flight::new(item, now, SMALL_LIFE, &|time| {
                    let middle = from.toward(drift, 0.2 + 0.5 * time).inset(SCATTER);
                    let place = middle.around(SCATTER, turn + index as f32 / SMALL_ONES as f32 + 0.15 * time);
                    from.toward(place, (time * 9.0).min(1.0))
                })
            };
            (0..SMALL_ONES).map(small_one).collect()
        });
        self.launch(small_ones);
    }

    /// Of the first good thing that the stage brings.
    fn shower(&mut self) {
        let Some(Flyer { emoji, .. }) = self.stage.items().map(Flyer::from).find(|item| item.role == Role::Fruit)
        else {
            return;
        };
        let drop = |index: i32| {
            let course =
                Course { lane: (index * 5 % SHOWER) as f32 / (SHOWER - 1) as f32, depth: 0.0, is_mirrored: false };
            let item = Flyer { emoji, role: Role::Small, cover: None };
            Flight::new(item, self.now + index * SHOWER_STEP, SHOWER_LIFE, &|time| Path::Fall.spot(course, time))
        };
        self.launch((0..SHOWER).map(drop).collect());
    }

    /// Each stays where it is for the rest of its life, which is made long enough to catch it in. Of two that are passing
    /// each other, only one stops.
    fn freeze_around(&mut self, ice: &Flight) {
        let (field, now) = (self.field, self.now);
        for index in 0..self.flights.len() {
            let flight = &self.flights[index];
            let (here, spot) = (flight.centre(field, now), flight.spot(now));
            let is_in_the_way =
                |other: &Flight| other.is_frozen && here.is_within(other.radius * 3 / 2, other.centre(field, now));
            if flight.is_flying(now)
                && !matches!(flight.role, Role::Boss | Role::Part)
                && here.is_within(self.tuning.freeze_radius, ice.centre(field, now))
                && !self.flights.iter().any(is_in_the_way)
            {
                let life = self.tuning.freeze_time.max(flight.exit - now);
                self.flights[index].is_frozen = true;
                self.flights[index].set_way(now, life, &|_| spot);
            }
        }
    }
}
