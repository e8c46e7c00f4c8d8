//! The chance in what a person does.

use std::ops::Range;

use games::Dice;

/// Close to normally distributed: the sum of three even draws from -1 to 1 has a variance of 1.
pub fn error(dice: &mut Dice, deviation: f64) -> f64 {
    (0..3).map(|_| f64::from(dice.within(-1000..=1000)) / 1000.0).sum::<f64>() * deviation
}

pub fn between(dice: &mut Dice, range: Range<f64>) -> f64 {
    range.start + (range.end - range.start) * f64::from(dice.raw()) / (f64::from(u32::MAX) + 1.0)
}

/// `share` is from 0 to 1.
pub fn happens(dice: &mut Dice, share: f64) -> bool {
    between(dice, 0.0..1.0) < share
}
