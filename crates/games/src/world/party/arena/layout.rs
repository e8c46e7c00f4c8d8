//! The arenas, as maps.

use super::symmetry::{self, Offset};
use crate::Corner;
use crate::world::{Angle, tenths};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Ice,
    Pit,
    /// It is about to become a pit.
    Cracked,
    Belt(Angle),
}

/// An arena as it is at the start of a round. Its centre is always floor that stays.
#[derive(Debug)]
pub struct Layout {
    /// The page has its scenery under this name.
    pub name: &'static str,
    /// In columns and rows. There are at most 128 tiles, so that a set of them is one number.
    pub(super) size: (i32, i32),
    /// The top left quarter, with any middle row or column. The rest is its reflection, so that no corner is favoured.
    /// `.` is floor, `~` is ice, a space is a pit, an arrow is a belt, and a digit is floor that goes in that wave.
    pub(super) quarter: &'static [&'static [u8]],
    /// A round draws one of these offsets from the centre, and each corner gets a bumper by `symmetry`.
    pub(super) bumpers: &'static [Offset],
    pub(super) symmetry: fn(Corner, Offset) -> Offset,
}

pub static SQUARE: Layout = Layout {
    name: "meadow",
    size: (11, 11),
    quarter: &[b"......" as &[u8]; 6],
    bumpers: &[(tenths(30), 0), (tenths(18), tenths(18)), (tenths(29), tenths(12))],
    symmetry: symmetry::turn,
};

const RECTANGLE: Layout = Layout {
    name: "meadow",
    size: (14, 9),
    quarter: &[b"......." as &[u8]; 5],
    bumpers: &[],
    symmetry: symmetry::mirror,
};

pub static MEADOW: Layout =
    Layout { bumpers: &[(tenths(19), tenths(23)), (tenths(34), tenths(11)), (tenths(12), tenths(30))], ..RECTANGLE };

#[rustfmt::skip]
pub static ICE: Layout = Layout {
    name: "ice",
    quarter: &[
        b"...~~~~",
        b"..~~~~~",
        b"~~~~~~~",
        b"~~~~~~~",
        b"~~~~~~~",
    ],
    bumpers: &[(tenths(16), tenths(28)), (tenths(34), tenths(11))],
    ..RECTANGLE
};

#[rustfmt::skip]
pub static LEDGES: Layout = Layout {
    name: "ledges",
    quarter: &[
        b"...    ",
        b".......",
        b" ..... ",
        b" ......",
        b" ......",
    ],
    ..RECTANGLE
};

#[rustfmt::skip]
pub static BELTS: Layout = Layout {
    name: "belts",
    quarter: &[
        b".......",
        b".>>>>v.",
        b".^...v.",
        b".^<<<<.",
        b".......",
    ],
    bumpers: &[(tenths(35), tenths(20))],
    ..RECTANGLE
};

#[rustfmt::skip]
pub static CRUMBLE: Layout = Layout {
    name: "crumble",
    quarter: &[
        b"1111222",
        b"1233444",
        b"134....",
        b"234....",
        b"234....",
    ],
    ..RECTANGLE
};

impl Layout {
    /// What the map has for a tile, and the quarter that the tile is in.
    fn look_up(&self, tile: usize) -> (u8, Offset) {
        let ((columns, rows), tile) = (self.size, tile as i32);
        let fold = |line: i32, lines: i32| if 2 * line < lines { (line, 1) } else { (lines - 1 - line, -1) };
        let ((column, across), (row, down)) = (fold(tile % columns, columns), fold(tile / columns, rows));
        (self.quarter[row as usize][column as usize], (across, down))
    }

    pub(super) fn tile(&self, tile: usize) -> Tile {
        let (mark, (across, down)) = self.look_up(tile);
        let belt = |quarters: i32, sign: i32| Tile::Belt(Angle(0).turned(Angle::QUARTER * (quarters + 1 - sign)));
        match mark {
            b'~' => Tile::Ice,
            b' ' => Tile::Pit,
            b'>' => belt(0, across),
            b'v' => belt(1, down),
            b'<' => belt(2, across),
            b'^' => belt(3, down),
            _ => Tile::Floor,
        }
    }

    /// The wave in which a tile goes, from 1.
    pub(super) fn wave(&self, tile: usize) -> Option<u32> {
        char::from(self.look_up(tile).0).to_digit(10)
    }
}
