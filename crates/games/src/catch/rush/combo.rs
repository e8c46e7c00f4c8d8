use super::{Event, Tuning, Twist};
use crate::Tick;
use crate::catch::Timer;

/// Good catches in quick succession. It raises the multiplier in steps, and a long one sets off frenzies.
#[derive(Clone, Debug)]
pub struct Combo {
    tuning: &'static Tuning,
    /// A frenzy starts at each multiple of this length.
    frenzy_every: u32,
    pub length: u32,
    pub longest: u32,
    /// Ticks since the last catch on which there was something to catch.
    dawdled: Tick,
    /// One near miss is forgiven between two catches.
    has_forgiven: bool,
    frenzy_left: Tick,
}

impl Combo {
    pub(super) fn new(tuning: &'static Tuning, twist: Option<Twist>) -> Self {
        let frenzy_every = if twist == Some(Twist::Fever) { tuning.fever_frenzy_every } else { tuning.frenzy_every };
        Self { tuning, frenzy_every, length: 0, longest: 0, dawdled: 0, has_forgiven: false, frenzy_left: 0 }
    }

    /// What a catch's points are multiplied by, frenzy included.
    pub fn multiplier(&self) -> u32 {
        (self.step() as u32 + 1) * if self.frenzy_left > 0 { self.tuning.frenzy_multiplier } else { 1 }
    }

    /// How long the player may still dawdle. A higher multiplier allows less.
    pub fn time_left(&self) -> Timer {
        let total = self.tuning.steps[self.step()].patience;
        Timer { left: total.saturating_sub(self.dawdled), total }
    }

    pub fn frenzy(&self) -> Option<Timer> {
        (self.frenzy_left > 0).then_some(Timer { left: self.frenzy_left, total: self.tuning.frenzy_length })
    }

    pub(super) fn extend(&mut self, events: &mut Vec<Event>) {
        let step = self.step();
        (self.length, self.dawdled, self.has_forgiven) = (self.length + 1, 0, false);
        self.longest = self.longest.max(self.length);
        if self.length.is_multiple_of(self.frenzy_every) {
            self.start_frenzy(events);
        } else if self.step() > step {
            events.push(Event::MultiplierRose { multiplier: self.multiplier() });
        }
    }

    pub(super) fn start_frenzy(&mut self, events: &mut Vec<Event>) {
        self.frenzy_left = self.tuning.frenzy_length;
        events.push(Event::FrenzyBegan);
    }

    /// A near miss gives the time back, as a catch would.
    pub(super) fn forgive(&mut self) {
        if !std::mem::replace(&mut self.has_forgiven, true) {
            self.dawdled = 0;
        }
    }

    pub(super) fn end(&mut self, events: &mut Vec<Event>) {
        events.extend((self.length > 0).then_some(Event::ComboEnded { length: self.length }));
        (self.length, self.dawdled, self.frenzy_left) = (0, 0, 0);
    }

    pub(super) fn pass_tick(&mut self, has_something_to_catch: bool, events: &mut Vec<Event>) {
        self.frenzy_left = self.frenzy_left.saturating_sub(1);
        if self.length > 0 && has_something_to_catch {
            self.dawdled += 1;
            if self.time_left().left == 0 {
                self.end(events);
            }
        }
    }

    fn step(&self) -> usize {
        self.tuning.steps.iter().rposition(|step| self.length >= step.from).unwrap_or(0)
    }
}
