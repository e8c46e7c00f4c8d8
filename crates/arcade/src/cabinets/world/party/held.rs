use games::world::Angle;

use crate::cabinets::control::Control;
use crate::cabinets::world::steering::Trigger;

/// A walk is rounded to this many 256ths of a turn, so that a wavering thumb does not fill the tape.
const WALK_STEP: u8 = 8;

/// What one person is holding down.
#[derive(Clone, Copy, Default)]
pub(super) struct Held {
    /// As the screen shows it.
    pub walk: Option<Angle>,
    trigger: bool,
}

impl Held {
    /// Returns whether the control asks for a dash, or `None` if it is none of Party's.
    pub fn take(&mut self, control: Control) -> Option<bool> {
        match control {
            Control::Steer(steering) => {
                self.walk =
                    steering.direction().map(|walk| Angle(walk.0.wrapping_add(WALK_STEP / 2) / WALK_STEP * WALK_STEP));
                let was_held = std::mem::replace(&mut self.trigger, steering.trigger == Trigger::Held);
                Some(self.trigger && !was_held)
            }
            Control::Primary => Some(true),
            Control::Tap { .. }
            | Control::Slide { .. }
            | Control::Reticle(_)
            | Control::Face(_)
            | Control::Brush(_) => None,
        }
    }
}
