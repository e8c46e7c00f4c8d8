//! The ways in which each corner is given the same as the rest.

use crate::Corner;

/// From the centre, to the right and down.
pub(super) type Offset = (i32, i32);

/// Reflected into the corner's quarter.
pub(super) fn mirror(corner: Corner, (x, y): Offset) -> Offset {
    (if corner.is_right() { x } else { -x }, if corner.is_top() { -y } else { y })
}

/// Turned by a quarter for each corner before this one.
pub(super) fn turn(corner: Corner, offset: Offset) -> Offset {
    (0..corner as usize).fold(offset, |(x, y), _| (-y, x))
}
