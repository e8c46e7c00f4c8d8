mod reporting;

use std::time::Duration;

use games::{Outcome, RunId};
use replay::Conditions;
use synth::Sound;

use self::reporting::Reported;
use crate::cabinets::{Cabinet, Networked, Playable, Wake};
use crate::{ContinueOffer, Control, RunResult, Screen};

/// How late the page may call. Time beyond this is dropped, so that play never races to catch up.
pub const STALL: Duration = Duration::from_millis(250);

const COUNT_BEAT: Duration = Duration::from_millis(350);
const COUNTDOWN: Duration = COUNT_BEAT.saturating_mul(3);

/// The result's buttons wake after this long at the earliest…
const GUARD: Duration = Duration::from_millis(700);
/// …and only once the taps have stopped for this long…
const CALM: Duration = Duration::from_millis(400);
/// …but by now the player must mean them.
const LONGEST_GUARD: Duration = Duration::from_secs(3);

/// One run, from its start to its result, whichever the mode.
pub(crate) struct Play {
    run: RunId,
    conditions: Conditions,
    cabinet: Box<dyn Playable>,
    phase: Phase,
    is_online: bool,
    is_seed_chosen: bool,
    /// The record when the run began. It holds through continues, so a new best stays new.
    best_before: u64,
    reported: Reported,
}

enum Phase {
    Running,
    Resuming { left: Duration },
    Over { age: Duration, armed_at: Duration, outcome: Outcome },
}

impl Play {
    pub fn new(
        run: RunId,
        conditions: Conditions,
        mut cabinet: Box<dyn Playable>,
        best_before: u64,
        is_seed_chosen: bool,
    ) -> Self {
        let (is_online, reported) = (cabinet.as_networked().is_some(), Reported::default());
        Self { run, conditions, cabinet, phase: Phase::Running, is_online, is_seed_chosen, best_before, reported }
    }

    pub fn cabinet(&mut self) -> &mut dyn Cabinet {
        &mut *self.cabinet
    }

    pub fn networked(&mut self) -> Option<&mut dyn Networked> {
        self.cabinet.as_networked()
    }

    pub fn screen(&self) -> Screen {
        match self.phase {
            Phase::Over { .. } => Screen::Over,
            _ if self.cabinet.progress().is_waiting => Screen::Ready,
            Phase::Running => Screen::Playing,
            Phase::Resuming { .. } => Screen::Paused,
        }
    }

    /// In percent.
    pub fn speed(&self) -> u8 {
        self.conditions.speed
    }

    fn is_running(&self) -> bool {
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
        self.cabinet.release_controls();
        if !self.is_over() && !self.cabinet.progress().is_waiting {
            self.phase = Phase::Resuming { left: COUNTDOWN };
        }
    }

    pub fn pass(&mut self, span: Duration, is_paused: bool, sounds: &mut Vec<Sound>) {
        match &mut self.phase {
            Phase::Over { age, .. } => *age += span,
            Phase::Resuming { .. } if self.is_online => {
                if let Some(cabinet) = self.networked() {
                    cabinet.stand_by(span.min(STALL));
                }
                if !is_paused {
                    self.phase = Phase::Running;
                }
            }
            _ if is_paused => {}
            Phase::Resuming { left } if span < *left => *left -= span,
            Phase::Resuming { left } => {
                let rest = span - *left;
                self.phase = Phase::Running;
                self.pass(rest, is_paused, sounds);
            }
            Phase::Running => {
                let expected = if let Wake::After(wait) = self.cabinet.wake() { wait } else { Duration::ZERO };
                self.cabinet.advance(self.in_game_time(span).min(expected + STALL));
                self.reported.is_current = false;
                self.finish_if_decided(sounds);
            }
        }
    }

    /// `lag` is how long ago it happened.
    pub fn control(&mut self, control: Control, lag: Duration) {
        match self.phase {
            Phase::Running => self.cabinet.control(control, self.in_game_time(lag)),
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
        match self.cabinet.progress().continues {
            _ if !self.run.mode.has_continue || self.conditions.daily.is_some() => None,
            _ if has_ads => Some(ContinueOffer::Video),
            0 => Some(ContinueOffer::Free),
            _ => None,
        }
    }

    pub fn continue_run(&mut self) {
        let ending = self.replay();
        if let Some(cabinet) = self.cabinet.as_continuable() {
            cabinet.continue_run();
            self.phase = Phase::Running;
            self.reported.best_ending = ending;
        }
    }

    pub fn wake(&self, is_paused: bool) -> Option<Wake> {
        match self.phase {
            Phase::Over { age, armed_at, .. } => (age < armed_at).then(|| Wake::After(armed_at - age)),
            _ if self.is_online => Some(Wake::NextFrame),
            _ if is_paused => None,
            Phase::Resuming { left } => Some(Wake::After(left - COUNT_BEAT * (beats(left) - 1))),
            Phase::Running => Some(match self.cabinet.wake() {
                Wake::After(wait) if self.conditions.is_slow() => {
                    Wake::After((wait + Duration::from_micros(2)) * 100 / self.conditions.speed.into())
                }
                wake => wake,
            }),
        }
    }

    /// How fast the game's clock is running, against real time.
    pub fn pace(&self) -> f64 {
        if self.is_running() { f64::from(self.conditions.speed) / 100.0 } else { 0.0 }
    }

    pub fn countdown(&self) -> Option<u8> {
        match self.phase {
            Phase::Resuming { left } => Some(beats(left) as u8),
            _ => None,
        }
    }

    pub fn result(&self, has_ads: bool, is_in_ad: bool) -> Option<RunResult> {
        let Phase::Over { outcome, .. } = self.phase else { return None };
        let earlier = self.better_ending().and_then(|ending| ending.header().fingerprint);
        Some(RunResult {
            outcome,
            is_new_best: self.is_new_best(),
            continues: self.cabinet.progress().continues,
            last_score: self.better_ending().map(|_| self.cabinet.score()),
            offer: self.continue_offer(has_ads),
            is_armed: !self.is_guarded() && !is_in_ad,
            seed: self.run.seed,
            code: self.run.code().to_string(),
            daily: self.conditions.daily,
            fingerprint: earlier.unwrap_or_else(|| self.cabinet.fingerprint()).to_string(),
        })
    }

    /// Ends a game that has no end of its own. Returns whether the run is now over.
    pub fn finish(&mut self, sounds: &mut Vec<Sound>) -> bool {
        if let Some(cabinet) = self.cabinet.as_endless() {
            cabinet.finish();
        }
        self.finish_if_decided(sounds)
    }

    fn finish_if_decided(&mut self, sounds: &mut Vec<Sound>) -> bool {
        let Some(outcome) = self.cabinet.progress().outcome else { return false };
        (self.phase, self.reported.is_current) = (Phase::Over { age: Duration::ZERO, armed_at: GUARD, outcome }, false);
        sounds.push(match outcome {
            Outcome::Won => Sound::Win,
            _ if self.is_new_best() && self.better_ending().is_none() => Sound::NewBest,
            Outcome::Lost => Sound::GameOver,
            Outcome::Finished => Sound::LevelUp,
        });
        true
    }

    /// `None` until it is over.
    pub fn final_score(&self) -> Option<u64> {
        self.is_over().then(|| self.score())
    }

    pub fn set_score_to_beat(&mut self, best: u64) {
        self.best_before = best;
    }

    /// What the run counts for. A continue can only add to that.
    fn score(&self) -> u64 {
        self.better_ending().map_or(self.cabinet.score(), |ending| ending.header().score)
    }

    fn is_new_best(&self) -> bool {
        self.score() > self.best_before
    }

    /// A slower speed slows the clock, and leaves the rules alone.
    fn in_game_time(&self, span: Duration) -> Duration {
        span * self.conditions.speed.into() / 100
    }
}

fn beats(left: Duration) -> u32 {
    (left.as_micros() as u32).div_ceil(COUNT_BEAT.as_micros() as u32)
}
