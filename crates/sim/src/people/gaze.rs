use std::ops::Range;

use games::Dice;

use super::chance::between;

/// When a person looks away from the screen, which they do for a second or two at a time.
pub struct Gaze {
    /// The mean time for which they keep looking. All times are in seconds.
    span: f64,
    away: Range<f64>,
}

impl Gaze {
    pub fn new(span: f64, dice: &mut Dice) -> Self {
        Self::after(0.0, span, dice)
    }

    /// Times must be asked for in order.
    pub fn is_away(&mut self, now: f64, dice: &mut Dice) -> bool {
        if now >= self.away.end {
            *self = Self::after(now, self.span, dice);
        }
        self.away.contains(&now)
    }

    fn after(now: f64, span: f64, dice: &mut Dice) -> Self {
        let start = now + span * between(dice, 0.2..1.8);
        Self { span, away: start..start + between(dice, 1.0..2.0) }
    }
}
