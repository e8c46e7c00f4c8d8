//! What comes out of an emoji that is caught, or out of a boss.

use super::wave::Millis;

/// Out of a big one.
pub const SMALL_ONES: i32 = 3;
pub const SMALL_LIFE: Millis = 3200;

/// Out of 📦.
pub const SHOWER: i32 = 12;
pub const SHOWER_STEP: Millis = 130;
pub const SHOWER_LIFE: Millis = 4200;

/// Of what a boss throws.
pub const THROWN_LIFE: Millis = 2600;
/// How much of its flight a hiding boss makes in the light, among its parts.
pub const IN_THE_LIGHT: Millis = 1500;
