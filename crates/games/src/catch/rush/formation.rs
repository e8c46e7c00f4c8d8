//! The shapes that emoji come in.
//!
//! Places are in hundredths of a formation's radius from its centre, right and down. Fruit is listed in the order that
//! a finger would slide through it. Spikes sit where a slide that cuts a corner, wanders or overshoots will find them.

use self::Slot::{Fruit, Gold, Spike};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    Fruit,
    Gold,
    /// It is left out until the sky is this dangerous.
    Spike(u8),
}

/// Where a formation's fruit flies in from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Entrance {
    /// Each from the edge below its place.
    Rise,
    /// All from one corner.
    Toss,
    /// All from the edge below its centre.
    Spout,
    /// Outward from its centre.
    Bloom,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Formation {
    pub entrance: Entrance,
    /// How far it may be tilted either way, in degrees.
    pub tilt: i32,
    /// In degrees a second.
    pub spin: i32,
    pub slots: &'static [(Slot, i32, i32)],
}

/// The gold emoji that comes alone, in the breath between two formations.
pub(super) const SINGLE: Formation = Formation { entrance: Entrance::Rise, tilt: 0, spin: 0, slots: &[(Gold, 0, 0)] };

#[rustfmt::skip]
pub(super) const ROW: Formation = Formation { entrance: Entrance::Rise, tilt: 30, spin: 0, slots: &[
    (Fruit, -84, 0), (Fruit, -42, 0), (Gold, 0, 0), (Fruit, 42, 0), (Fruit, 84, 0),
    (Spike(1), 63, -35), (Spike(2), -63, 35), (Spike(3), -21, -36),
] };

#[rustfmt::skip]
pub(super) const ARC: Formation = Formation { entrance: Entrance::Toss, tilt: 20, spin: 0, slots: &[
    (Fruit, -91, 19), (Fruit, -74, -20), (Fruit, -41, -47), (Gold, 0, -57), (Fruit, 41, -47), (Fruit, 74, -20),
    (Fruit, 91, 19),
    (Spike(1), 0, -15), (Spike(2), 80, 58), (Spike(3), -49, 13),
] };

#[rustfmt::skip]
pub(super) const FOUNTAIN: Formation = Formation { entrance: Entrance::Spout, tilt: 8, spin: 0, slots: &[
    (Fruit, -92, -34), (Fruit, -52, -38), (Fruit, -34, 1), (Fruit, -21, 41), (Gold, 0, 78), (Fruit, 21, 41),
    (Fruit, 34, 1), (Fruit, 52, -38), (Fruit, 92, -34),
    (Spike(1), 0, -22), (Spike(2), 62, 34), (Spike(3), -62, 34),
] };

#[rustfmt::skip]
pub(super) const SPIRAL: Formation = Formation { entrance: Entrance::Bloom, tilt: 180, spin: 22, slots: &[
    (Gold, 0, 0), (Fruit, -18, -40), (Fruit, 25, -47), (Fruit, 57, -17), (Fruit, 61, 27), (Fruit, 36, 63),
    (Fruit, -6, 77), (Fruit, -49, 66), (Fruit, -81, 36),
    (Spike(1), -97, -4), (Spike(3), -2, 40),
] };

#[rustfmt::skip]
pub(super) const WAVE: Formation = Formation { entrance: Entrance::Rise, tilt: 40, spin: 0, slots: &[
    (Fruit, -94, 4), (Fruit, -68, -29), (Fruit, -27, -33), (Gold, 0, 0), (Fruit, 27, 33), (Fruit, 68, 29),
    (Fruit, 94, -4),
    (Spike(1), -46, 9), (Spike(2), 46, -9),
] };

#[rustfmt::skip]
pub(super) const RING: Formation = Formation { entrance: Entrance::Bloom, tilt: 180, spin: 30, slots: &[
    (Fruit, 58, 0), (Fruit, 41, 41), (Fruit, 0, 58), (Fruit, -41, 41), (Gold, -58, 0), (Fruit, -41, -41),
    (Fruit, 0, -58), (Fruit, 41, -41),
    (Spike(1), 0, 0), (Spike(2), 87, 36), (Spike(3), -87, -36),
] };

#[rustfmt::skip]
pub(super) const LANES: Formation = Formation { entrance: Entrance::Toss, tilt: 90, spin: 0, slots: &[
    (Fruit, -66, -36), (Fruit, -22, -36), (Fruit, 22, -36), (Fruit, 66, -36), (Gold, 90, 0), (Fruit, 66, 36),
    (Fruit, 22, 36), (Fruit, -22, 36), (Fruit, -66, 36),
    (Spike(1), 0, 0), (Spike(2), -88, 0), (Spike(3), 44, 0),
] };

#[rustfmt::skip]
pub(super) const GOLDEN_ARCS: Formation = Formation { entrance: Entrance::Spout, tilt: 0, spin: 0, slots: &[
    (Gold, -91, 19), (Fruit, -74, -20), (Gold, -41, -47), (Fruit, 0, -57), (Gold, 41, -47), (Fruit, 74, -20),
    (Gold, 91, 19), (Fruit, 48, 25), (Fruit, 22, -9), (Fruit, -22, -9), (Fruit, -48, 25),
    (Spike(1), 0, 30),
] };

#[rustfmt::skip]
pub(super) const GOLDEN_RING: Formation = Formation { entrance: Entrance::Bloom, tilt: 180, spin: 30, slots: &[
    (Gold, 84, 0), (Fruit, 73, 42), (Gold, 42, 73), (Fruit, 0, 84), (Gold, -42, 73), (Fruit, -73, 42), (Gold, -84, 0),
    (Fruit, -73, -42), (Gold, -42, -73), (Fruit, 0, -84), (Gold, 42, -73), (Fruit, 73, -42),
    (Spike(1), -22, 0), (Spike(1), 22, 0),
] };

#[rustfmt::skip]
pub(super) const GOLDEN_HEART: Formation = Formation { entrance: Entrance::Bloom, tilt: 0, spin: 0, slots: &[
    (Gold, 0, -36), (Gold, 30, -66), (Gold, 72, -62), (Gold, 92, -24), (Gold, 72, 16), (Gold, 38, 50), (Gold, 0, 84),
    (Gold, -38, 50), (Gold, -72, 16), (Gold, -92, -24), (Gold, -72, -62), (Gold, -30, -66),
    (Spike(1), 0, 14),
] };
