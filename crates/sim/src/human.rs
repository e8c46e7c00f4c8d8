//! What every simulated person has in common.

use games::Dice;

/// Close to normally distributed: the sum of three even draws from -1 to 1 has a variance of 1.
pub fn error(dice: &mut Dice, deviation: f64) -> f64 {
    (0..3).map(|_| f64::from(dice.within(-1000..=1000)) / 1000.0).sum::<f64>() * deviation
}
