use super::arena::{Arena, CENTRE, RADIUS};
use super::tuning::Tuning;
use crate::Tick;
use crate::world::{Angle, Spot};

/// A shove that is slower than this ends at the fence without a bounce.
const SOFT: i32 = 30;

/// A figure in the arena. Each count is of ticks that are left.
#[derive(Clone, Copy, Debug, Default)]
pub struct Runner {
    pub at: Spot,
    pub facing: Angle,
    /// What its player is holding.
    pub walk: Option<Angle>,
    pub dashing: Tick,
    /// Until it can dash again.
    pub resting: Tick,
    /// It can do nothing.
    pub dizzy: Tick,
    /// It cannot be barged.
    guarded: Tick,
    eager: Tick,
    shove: (i32, i32),
}

impl Runner {
    /// At the start of a round. Its player may be holding a direction already.
    pub(super) fn placed(self, at: Spot) -> Self {
        Self { at, facing: at.toward(CENTRE), walk: self.walk, ..Self::default() }
    }

    pub fn can_dash(&self) -> bool {
        self.resting == 0 && self.dizzy == 0
    }

    pub fn can_be_barged(&self) -> bool {
        self.guarded == 0
    }

    pub(super) fn ask_to_dash(&mut self, tuning: &Tuning) {
        self.eager = tuning.dash_patience;
    }

    pub(super) fn is_about_to_dash(&self) -> bool {
        self.eager > 0 && self.can_dash()
    }

    pub(super) fn dash(&mut self, direction: Angle, tuning: &Tuning) {
        (self.facing, self.dashing, self.resting, self.eager) = (direction, tuning.dash_length, tuning.dash_gap, 0);
    }

    /// A harder shove that is under way goes on.
    pub(super) fn push(&mut self, direction: Angle, speed: i32) {
        if Spot::default().is_within(speed, Spot::new(self.shove.0, self.shove.1)) {
            self.shove = Spot::default().offset_to(Spot::default().moved(direction, speed));
        }
    }

    pub(super) fn knock(&mut self, direction: Angle, speed: i32, dizziness: Tick, tuning: &Tuning) {
        self.push(direction, speed);
        (self.dashing, self.dizzy) = (0, self.dizzy.max(dizziness));
        self.guarded = self.guarded.max(dizziness + tuning.barge_grace);
    }

    /// One tick of movement, at a percentage of the usual walk. Returns whether it bounced.
    pub(super) fn travel(&mut self, pace: i32, arena: &Arena, tuning: &Tuning) -> bool {
        let stepped = match self.walk {
            _ if self.dashing > 0 => self.at.moved(self.facing, tuning.dash_speed),
            Some(walk) if self.dizzy == 0 && pace > 0 => {
                self.facing = walk;
                self.at.moved(walk, tuning.walk * pace / 100)
            }
            _ => self.at,
        };
        let wanted = stepped.shifted(self.shove.0, self.shove.1);
        self.shove = (self.shove.0 * tuning.shove_kept / 100, self.shove.1 * tuning.shove_kept / 100);
        let has_bounced = self.bounce_off_fence(wanted) | self.bounce_off_bumper(wanted, arena, tuning);
        self.at = arena.nearest_free(wanted);
        for count in [&mut self.dashing, &mut self.resting, &mut self.dizzy, &mut self.guarded, &mut self.eager] {
            *count = count.saturating_sub(1);
        }
        has_bounced
    }

    fn bounce_off_fence(&mut self, wanted: Spot) -> bool {
        let (back_x, back_y) = wanted.offset_to(Arena::inside(wanted, RADIUS));
        let reflect = |speed: &mut i32, back: i32| {
            let is_hard = back.signum() * *speed < -SOFT;
            *speed = if is_hard { -*speed } else { *speed };
            is_hard
        };
        reflect(&mut self.shove.0, back_x) | reflect(&mut self.shove.1, back_y)
    }

    /// One who only walks into a bumper slides round it.
    fn bounce_off_bumper(&mut self, wanted: Spot, arena: &Arena, tuning: &Tuning) -> bool {
        let is_fast = self.dashing > 0 || self.shove.0.abs() + self.shove.1.abs() > SOFT;
        let Some(bumper) = arena.bumper_at(wanted).filter(|_| is_fast) else { return false };
        (self.dashing, self.shove) = (0, (0, 0));
        self.push(bumper.toward(wanted), tuning.bumper_speed);
        true
    }
}
