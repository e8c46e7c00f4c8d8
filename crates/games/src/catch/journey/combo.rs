use super::{Event, Goal, Tuning};
use crate::Tick;

/// Good presses in a row. It raises the multiplier in steps.
#[derive(Clone, Debug)]
pub struct Combo {
    tuning: &'static Tuning,
    /// Its length at each step of the multiplier.
    steps: &'static [u32],
    pub length: u32,
    pub longest: u32,
    /// Ticks since the last catch on which there was something to catch.
    dawdled: Tick,
}

impl Combo {
    pub(super) fn new(tuning: &'static Tuning, goal: &Goal) -> Self {
        let steps = if matches!(goal, Goal::Combo) { tuning.combo_stage_steps } else { tuning.multiplier_steps };
        Self { tuning, steps, length: 0, longest: 0, dawdled: 0 }
    }

    pub fn multiplier(&self) -> u32 {
        1 + self.steps.iter().filter(|&&step| self.length >= step).count() as u32
    }

    /// It cannot end sooner than this unless the player slips.
    pub(super) fn ticks_left(&self) -> Option<Tick> {
        (self.length > 0).then(|| self.tuning.patience - self.dawdled)
    }

    pub(super) fn extend(&mut self) {
        self.length += 1;
        self.longest = self.longest.max(self.length);
        self.keep_alive();
    }

    pub(super) fn keep_alive(&mut self) {
        self.dawdled = 0;
    }

    pub(super) fn end(&mut self, events: &mut Vec<Event>) {
        events.extend((self.length > 0).then_some(Event::ComboEnded { length: self.length }));
        (self.length, self.dawdled) = (0, 0);
    }

    pub(super) fn pass_tick(&mut self, is_dawdling: bool, events: &mut Vec<Event>) {
        self.dawdled += Tick::from(is_dawdling);
        if self.dawdled == self.tuning.patience {
            self.end(events);
        }
    }
}
