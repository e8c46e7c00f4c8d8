use crate::world::{Angle, SEATS, Seat, Spot, TILE, tenths};

/// The arena is a square that every screen shows whole.
pub const SIDE: i32 = 11 * TILE;
pub const CENTRE: Spot = Spot { x: SIDE as i16 / 2, y: SIDE as i16 / 2 };
pub const BUMPER_RADIUS: i32 = tenths(4);
/// Of a figure.
pub(super) const RADIUS: i32 = tenths(4);

#[derive(Clone, Copy, Debug)]
pub struct Arena {
    pub bumpers: [Spot; SEATS],
}

impl Arena {
    pub(super) fn new(bumper: (i32, i32)) -> Self {
        Self { bumpers: Seat::ALL.map(|seat| turned_for(seat, bumper)) }
    }

    /// On the way to the seat's own corner, this far from the centre each way.
    pub fn corner(seat: Seat, out: i32) -> Spot {
        turned_for(seat, (-out, out))
    }

    /// The nearest spot that is at least `margin` inside the fence.
    pub fn inside(at: Spot, margin: i32) -> Spot {
        let fit = |value: i16| i32::from(value).clamp(margin, SIDE - margin);
        Spot::new(fit(at.x), fit(at.y))
    }

    /// The one that a figure here would be touching.
    pub fn bumper_at(&self, at: Spot) -> Option<Spot> {
        self.bumpers.into_iter().find(|&bumper| at.is_within(BUMPER_RADIUS + RADIUS, bumper))
    }

    /// The nearest spot at which a figure can stand.
    pub fn nearest_free(&self, at: Spot) -> Spot {
        let at = Self::inside(at, RADIUS);
        self.bumper_at(at).map_or(at, |bumper| bumper.moved(bumper.toward(at), BUMPER_RADIUS + RADIUS + 3))
    }

    /// The way to walk to get to `to`: straight, or past the side of a bumper.
    pub fn way(&self, from: Spot, to: Spot) -> Angle {
        let straight = from.toward(to);
        let ahead = from.moved(straight, from.distance(to).min(2 * TILE));
        let is_in_the_way = |bumper: &Spot| {
            straight.turn_to(from.toward(*bumper)).abs() < Angle::QUARTER
                && bumper.is_beside(BUMPER_RADIUS + RADIUS + tenths(1), from, ahead)
        };
        let Some(bumper) = self.bumpers.into_iter().find(is_in_the_way) else { return straight };
        let (centre, aside) = (from.toward(bumper), Angle::QUARTER * 2 / 3);
        centre.turned(if centre.turn_to(straight) < 0 { -aside } else { aside })
    }
}

fn turned_for(seat: Seat, offset: (i32, i32)) -> Spot {
    let (x, y) = (0..seat.index()).fold(offset, |(x, y), _| (-y, x));
    CENTRE.shifted(x, y)
}
