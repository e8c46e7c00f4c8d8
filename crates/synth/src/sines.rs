//! A table of the sine. Looking one up costs a third as much as working it out.

use std::f32::consts::TAU;
use std::sync::OnceLock;

/// What the table has for 1.
pub const PEAK: f32 = 32_767.0;
/// A whole turn of a phase.
pub const TURN: f32 = 4_294_967_296.0;
/// With so many bits of the phase, a value is within a thousandth of the sine.
const BITS: u32 = 13;

pub struct Sines([i16; 1 << BITS]);

impl Sines {
    pub fn get() -> &'static Self {
        static SINES: OnceLock<Sines> = OnceLock::new();
        SINES.get_or_init(|| {
            Self(std::array::from_fn(|step| (PEAK * libm::sincosf(TAU * step as f32 / (1 << BITS) as f32).0) as i16))
        })
    }

    #[inline(always)]
    pub fn at(&self, phase: i32) -> i32 {
        self.0[(phase as u32 >> (32 - BITS)) as usize].into()
    }
}
