//! Lengths are in millionths of the world's height, from its top left, and speeds are per tick.

use crate::Tick;

pub const SECOND: Tick = 75;
pub const HEIGHT: i32 = 1_000_000;
pub const WIDTH: i32 = 720_000;
/// Pipes are kept this far past the left edge, for screens that are wider than the world.
pub(super) const BEHIND: i32 = 2 * HEIGHT;
