use games::world::party::{Party, PropPlace};
use games::world::{SEATS, Seat, Spot};

use crate::point::Point;

/// Where to draw what moves too fast to be shown tick by tick: the figures, and then any balls.
#[derive(Clone, Debug)]
pub struct Places(Vec<Point>);

impl Places {
    pub fn of(party: &Party) -> Self {
        let balls = party.round().props(&party.field).into_iter().filter_map(|prop| match prop.place {
            PropPlace::Ball { at, .. } => Some(at),
            _ => None,
        });
        Self(Seat::ALL.map(|seat| party.field.at(seat)).into_iter().chain(balls).map(Point::from).collect())
    }

    /// So far into the tick that leads to `next`. Nothing slides to where it is about to be put.
    pub fn between(party: &Party, next: &Party, fraction: f64) -> Self {
        let mut places = Self::of(party);
        for (index, (here, there)) in places.0.iter_mut().zip(Self::of(next).0).enumerate() {
            let is_absent = Seat::ALL.get(index).is_some_and(|&seat| !next.field.is_present(seat));
            if next.round_index == party.round_index && !is_absent && !here.is_a_leap_from(there) {
                *here = here.along(*here, there, fraction);
            }
        }
        places
    }

    pub fn figure(&self, seat: Seat) -> Spot {
        self.0[seat.index()].rounded()
    }

    /// In the order of the round's props.
    pub fn balls(&self) -> impl Iterator<Item = Spot> {
        self.0.iter().skip(SEATS).map(|ball| ball.rounded())
    }

    /// What must be added to each of these to keep it where it was. A leap is not made up for.
    pub(super) fn errors_from(&self, before: &Self) -> Vec<Point> {
        let error = |(&now, &was): (&Point, &Point)| match was.is_a_leap_from(now) {
            true => Point::default(),
            false => Point::default().along(now, was, 1.0),
        };
        self.0.iter().zip(&before.0).map(error).collect()
    }

    pub(super) fn with_errors(mut self, errors: &[Point]) -> Self {
        for (place, &error) in self.0.iter_mut().zip(errors) {
            *place = place.along(Point::default(), error, 1.0);
        }
        self
    }
}
