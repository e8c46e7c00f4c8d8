//! Where things may be in an arena, and how to get there. A game that asks only these is right on every arena.

use super::symmetry::mirror;
use super::{Arena, BUMPER_RADIUS, RADIUS, Tiles};
use crate::Corner;
use crate::world::{Angle, Spot, TILE, tenths};

/// A figure walks no nearer to an edge than this, and nothing is put nearer than the second.
const FOOT: i32 = tenths(2);
const BERTH: i32 = tenths(4);
/// A figure that walks into an edge is led this far aside, if that clears it.
const DETOUR: i32 = tenths(13);
/// How far a loose thing slides in a tick, off floor that is going.
const SLIDE: i32 = 24;
/// How far ahead a way is looked at. A bot walks about this far between two looks.
const AHEAD: i32 = 2 * TILE;

impl Arena {
    /// An offset to the right of the centre and down, reflected into a corner's quarter.
    pub fn mirrored(&self, corner: Corner, offset: (i32, i32)) -> Spot {
        let (x, y) = mirror(corner, offset);
        self.centre().shifted(x, y)
    }

    /// A safe spot, in percent of the way from the centre to the sides of the floor as it is now.
    pub fn spot(&self, across: i32, down: i32) -> Spot {
        self.nearest_safe(self.centre().shifted(self.extent.0 * across / 100, self.extent.1 * down / 100))
    }

    /// The nearest spot that is at least `margin` inside the fence.
    pub fn inside(&self, at: Spot, margin: i32) -> Spot {
        let fit = |value: i16, side: i32| i32::from(value).clamp(margin, side - margin);
        Spot::new(fit(at.x, self.width()), fit(at.y, self.height()))
    }

    /// The nearest spot at which a figure fits. It may be over a pit.
    pub fn nearest_free(&self, at: Spot) -> Spot {
        let at = self.inside(at, RADIUS);
        self.bumper_at(at).map_or(at, |bumper| bumper.moved(bumper.toward(at), BUMPER_RADIUS + RADIUS + 3))
    }

    /// The first free spot on the way to the centre that is well clear of pits and cracks.
    pub fn nearest_safe(&self, at: Spot) -> Spot {
        let mut at = self.nearest_free(at);
        while !self.is_clear_of(self.pits | self.cracks, at, BERTH) {
            at = self.inward(at, TILE / 4);
        }
        at
    }

    /// Where a loose thing is a tick later. It rides the belts, and slides off floor that is going.
    pub fn carry(&self, at: Spot) -> Spot {
        match self.drift(at) {
            _ if !self.is_clear_of(self.pits | self.cracks, at, BERTH) => self.inward(at, SLIDE),
            (0, 0) => at,
            (x, y) => at.shifted(x, y),
        }
    }

    /// As much of a step as keeps a figure on the floor. It slides along an edge, and at full pace near the edge's end.
    pub(in crate::world::party) fn hold_back(&self, from: Spot, to: Spot) -> Spot {
        // One who was knocked to the very brink must be able to walk away from it.
        let margin = if self.is_clear_of(self.pits, from, FOOT) { FOOT } else { 0 };
        let is_floor = |at: &Spot| self.is_clear_of(self.pits, *at, margin);
        if is_floor(&to) {
            return to;
        }
        let (x, y) = from.offset_to(to);
        let (pace, lean) = if x.abs() > y.abs() { (x.abs(), y) } else { (y.abs(), x) };
        let aside =
            |at: Spot, length: i32| if x.abs() > y.abs() { at.shifted(0, length) } else { at.shifted(length, 0) };
        let sides = [lean.signum(), -1, 1].into_iter().filter(|side| side * lean > -pace / 2);
        let round_the_end =
            sides.filter(|side| is_floor(&aside(to, side * DETOUR))).map(|side| aside(from, side * pace));
        round_the_end.chain([from.shifted(x, 0), from.shifted(0, y)]).find(is_floor).unwrap_or(from)
    }

    /// The way to walk to get to `to`: off any cracks, round bumpers and pits, and leaning against the belts.
    pub fn way(&self, from: Spot, to: Spot) -> Angle {
        let way = match self.pits | self.cracks {
            0 => self.past_bumpers(from, to),
            _ if !self.is_safe(from) => from.toward(self.centre()),
            _ => self.past_pits(from, self.nearest_safe(to)),
        };
        let ahead = from.moved(way, TILE);
        match [from, ahead].map(|at| self.drift(at)) {
            [(0, 0), (0, 0)] => way,
            // A tile's walk takes about eight ticks, of which half are spent on each.
            [here, there] => from.toward(ahead.shifted(-4 * (here.0 + there.0), -4 * (here.1 + there.1))),
        }
    }

    fn past_bumpers(&self, from: Spot, to: Spot) -> Angle {
        let straight = from.toward(to);
        let ahead = from.moved(straight, from.distance(to).min(AHEAD));
        let is_in_the_way = |bumper: &Spot| {
            straight.turn_to(from.toward(*bumper)).abs() < Angle::QUARTER
                && bumper.is_beside(BUMPER_RADIUS + RADIUS + tenths(1), from, ahead)
        };
        let Some(bumper) = self.bumpers().iter().copied().find(is_in_the_way) else { return straight };
        let (centre, aside) = (from.toward(bumper), Angle::QUARTER * 2 / 3);
        centre.turned(if centre.turn_to(straight) < 0 { -aside } else { aside })
    }

    /// The least turn that has safe floor ahead. Of two equal ones, it is that toward the centre.
    fn past_pits(&self, from: Spot, to: Spot) -> Angle {
        let (straight, length) = (from.toward(to), from.distance(to).min(AHEAD));
        let inward = if straight.turn_to(from.toward(self.centre())) < 0 { -1 } else { 1 };
        let is_open = |&way: &Angle| {
            let (x, y) = from.offset_to(from.moved(way, length));
            (1..=6)
                .all(|step| self.is_clear_of(self.pits | self.cracks, from.shifted(x * step / 6, y * step / 6), FOOT))
        };
        let turns = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7];
        turns.into_iter().map(|turn| straight.turned(12 * turn * inward)).find(is_open).unwrap_or(straight)
    }

    /// None of `tiles` is within `margin`, across or down.
    fn is_clear_of(&self, tiles: Tiles, at: Spot, margin: i32) -> bool {
        let is_clear = |corner: Corner| {
            // A tile has its left and top edges but not the others, which must not favour a side.
            let (x, y) = mirror(corner, (margin, margin));
            let (x, y) = (x - i32::from(x > 0), y - i32::from(y > 0));
            self.tile_at(self.inside(at.shifted(x, y), 1)).is_some_and(|tile| tiles >> tile & 1 == 0)
        };
        tiles == 0 || Corner::ALL.into_iter().all(is_clear)
    }

    fn inward(&self, at: Spot, length: i32) -> Spot {
        let ((x, y), distance) = (at.offset_to(self.centre()), at.distance(self.centre()).max(length));
        at.shifted(x * length / distance, y * length / distance)
    }
}
