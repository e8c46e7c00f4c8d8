use std::time::Duration;

use games::Outcome;

use crate::cabinets::{Cabinet, Counts, Wake};
use crate::profile::Record;
use crate::{ContinueOffer, Control, Cue, RunResult};

/// How late the page may call. Time beyond this is dropped, so that play never races to catch up.
const STALL: Duration = Duration::from_millis(250);

const COUNT_BEAT: Duration = Duration::from_millis(350);
const COUNTDOWN: Duration = COUNT_BEAT.saturating_mul(3);

/// The result's buttons wake after this long at the earliest…
const GUARD: Duration = Duration::from_millis(700);
/// …and only once the taps have stopped for this long…
const CALM: Duration = Duration::from_millis(400);
/// …but by now the player must mean them.
const LONGEST_GUARD: Duration = Duration::from_secs(3);

/// One run, from its start to its result, whichever the game.
pub struct Play {
    pub cabinet: Box<dyn Cabinet>,
    phase: Phase,
    /// The record when the run began. It holds through continues, so a new best stays new.
    best_before: u64,
    /// What the record has already been given.
    counted: Counts,
}

enum Phase {
    Running,
    Resuming { left: Duration },
    Over { age: Duration, armed_at: Duration, outcome: Outcome },
}

impl Play {
    pub fn new(cabinet: Box<dyn Cabinet>, best_before: u64) -> Self {
        Self { cabinet, phase: Phase::Running, best_before, counted: Counts::new() }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    pub fn is_guarded(&self) -> bool {
        matches!(self.phase, Phase::Over { age, armed_at, .. } if age < armed_at)
    }

    /// Play will go on only after a count.
    pub fn interrupt(&mut self) {
        self.cabinet.let_go();
        if !self.is_over() && !self.cabinet.is_waiting() {
            self.phase = Phase::Resuming { left: COUNTDOWN };
        }
    }

    pub fn pass(&mut self, span: Duration, is_paused: bool, cues: &mut Vec<Cue>) {
        match &mut self.phase {
            Phase::Over { age, .. } => *age += span,
            Phase::Resuming { .. } if self.cabinet.is_live() => {
                self.cabinet.stand_by(span.min(STALL));
                if !is_paused {
                    self.phase = Phase::Running;
                }
            }
            _ if is_paused => {}
            Phase::Resuming { left } if span < *left => *left -= span,
            Phase::Resuming { left } => {
                let rest = span - *left;
                self.phase = Phase::Running;
                self.pass(rest, is_paused, cues);
            }
            Phase::Running => {
                let expected = if let Wake::After(wait) = self.cabinet.wake() { wait } else { Duration::ZERO };
                self.cabinet.advance(span.min(expected + STALL));
                self.finish_if_decided(cues);
            }
        }
    }

    /// `lag` is how long ago it happened.
    pub fn control(&mut self, control: Control, lag: Duration) {
        match self.phase {
            Phase::Running => self.cabinet.control(control, lag),
            Phase::Resuming { .. } => {}
            Phase::Over { .. } => self.prolong_guard(),
        }
    }

    pub fn prolong_guard(&mut self) {
        if let Phase::Over { age, armed_at, .. } = &mut self.phase
            && age < armed_at
        {
            *armed_at = (*age + CALM).clamp(*armed_at, LONGEST_GUARD);
        }
    }

    pub fn continue_offer(&self, has_ads: bool) -> Option<ContinueOffer> {
        let Phase::Over { outcome: Outcome::Lost, .. } = self.phase else { return None };
        match self.cabinet.continues()? {
            _ if has_ads => Some(ContinueOffer::Video),
            0 => Some(ContinueOffer::Free),
            _ => None,
        }
    }

    pub fn continue_run(&mut self) {
        self.cabinet.continue_run();
        self.phase = Phase::Running;
    }

    /// The record follows the run point by point, so that a crash or a closed tab loses nothing.
    pub fn write_into(&mut self, record: &mut Record) {
        record.taught |= self.cabinet.has_taught();
        record.best = record.best.max(self.cabinet.banked());
        record.follow(self.cabinet.score());
        let counts = self.cabinet.counts();
        if counts != self.counted {
            record.recount(&self.counted, &counts);
            self.counted = counts;
        }
        if self.is_over() {
            record.settle();
        }
    }

    pub fn wake(&self, is_paused: bool) -> Option<Wake> {
        match self.phase {
            Phase::Over { age, armed_at, .. } => (age < armed_at).then(|| Wake::After(armed_at - age)),
            _ if self.cabinet.is_live() => Some(Wake::NextFrame),
            _ if is_paused => None,
            Phase::Resuming { left } => Some(Wake::After(left - COUNT_BEAT * (beats(left) - 1))),
            Phase::Running => Some(self.cabinet.wake()),
        }
    }

    pub fn countdown(&self) -> Option<u8> {
        match self.phase {
            Phase::Resuming { left } => Some(beats(left) as u8),
            _ => None,
        }
    }

    pub fn result(&self, has_ads: bool, is_in_ad: bool) -> Option<RunResult> {
        let Phase::Over { outcome, .. } = self.phase else { return None };
        Some(RunResult {
            outcome,
            is_new_best: self.is_new_best(),
            continues: self.cabinet.continues().unwrap_or(0),
            offer: self.continue_offer(has_ads),
            is_armed: !self.is_guarded() && !is_in_ad,
            fingerprint: self.cabinet.fingerprint().to_string(),
        })
    }

    fn is_new_best(&self) -> bool {
        self.cabinet.score() > self.best_before
    }

    pub fn finish_if_decided(&mut self, cues: &mut Vec<Cue>) -> bool {
        let Some(outcome) = self.cabinet.outcome() else { return false };
        self.phase = Phase::Over { age: Duration::ZERO, armed_at: GUARD, outcome };
        cues.push(match outcome {
            Outcome::Won => Cue::Win,
            _ if self.is_new_best() => Cue::NewBest,
            Outcome::Lost => Cue::GameOver,
            Outcome::Finished => Cue::LevelUp,
        });
        true
    }
}

fn beats(left: Duration) -> u32 {
    (left.as_micros() as u32).div_ceil(COUNT_BEAT.as_micros() as u32)
}
