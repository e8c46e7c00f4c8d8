//! Keeps new emoji out of the way of those that are in the air.

use super::flight::SMALLEST_FIELD;
use super::{Flight, Millis, Point};

/// How many groups are compared.
const TRIES: u32 = 12;
/// The time between two looks at a flight.
const LOOK: usize = 300;

/// The centre and the radius of each of the others, at each look over one flight's life.
struct Traffic(Vec<(Millis, Vec<(Point, i32)>)>);

/// Of several groups that `make` gives, which differ only in their places, the one that keeps clearest of the `others`.
pub(super) fn clearest(others: &[Flight], make: &mut dyn FnMut() -> Vec<Flight>) -> Vec<Flight> {
    let mut best = make();
    let traffic = Vec::from_iter(best.iter().map(|flight| Traffic::during(flight, others)));
    let crowding = |group: &[Flight]| group.iter().zip(&traffic).map(|(flight, it)| it.crowding(flight)).sum::<u64>();
    let mut least = crowding(&best);
    for _ in 1..TRIES {
        if least == 0 {
            break;
        }
        let group = make();
        let crowding = crowding(&group);
        if crowding < least {
            (least, best) = (crowding, group);
        }
    }
    best
}

impl Traffic {
    fn during(flight: &Flight, others: &[Flight]) -> Self {
        let look = |time| {
            let flying = others.iter().filter(|other| other.is_flying(time));
            (time, Vec::from_iter(flying.map(|other| (other.centre(SMALLEST_FIELD, time), other.radius))))
        };
        Self((flight.start..flight.exit).step_by(LOOK).map(look).filter(|(_, flying)| !flying.is_empty()).collect())
    }

    /// How much the flight and the others get in each other's way.
    fn crowding(&self, flight: &Flight) -> u64 {
        let at_look = |(time, others): &(Millis, Vec<(Point, i32)>)| {
            let here = flight.centre(SMALLEST_FIELD, *time);
            let overlap = |&(there, radius): &(Point, i32)| {
                let clear = ((flight.radius + radius) as u64).pow(2);
                (clear.saturating_sub(here.distance_squared(there)) / 100).pow(2)
            };
            others.iter().map(overlap).sum::<u64>()
        };
        self.0.iter().map(at_look).sum()
    }
}
