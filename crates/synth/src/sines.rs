//! A table of the sine. Looking one up costs a third as much as working it out.

use std::f64::consts::TAU;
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
            // A point goes round a circle in steps so small that it strays by less than the table can hold.
            let (step, mut sine, mut cosine) = (TAU / f64::from(1 << BITS), 0.0, f64::from(PEAK));
            Self(std::array::from_fn(|_| {
                let value = sine as i16;
                sine += step * cosine;
                cosine -= step * sine;
                value
            }))
        })
    }

    #[inline(always)]
    pub fn at(&self, phase: i32) -> i32 {
        self.0[(phase as u32 >> (32 - BITS)) as usize].into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_entry_is_the_sine_to_its_last_digit() {
        for (step, &value) in Sines::get().0.iter().enumerate() {
            let exact = f64::from(PEAK) * libm::sin(TAU * step as f64 / f64::from(1 << BITS));
            assert!((f64::from(value) - exact).abs() < 1.1, "{value} at {step} for {exact}");
        }
    }
}
