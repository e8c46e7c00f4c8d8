mod guard;
mod reporting;
mod verdict;

use std::time::Duration;

use games::{Day, Outcome, RunId};
pub(crate) use guard::RHYTHM;
use replay::Conditions;
use synth::Sound;
pub use verdict::Verdict;

use self::guard::Guard;
use self::reporting::Reported;
use crate::cabinets::{Cabinet, Networked, Playable, Wake};
use crate::{ContinueOffer, Control, Rival, RunResult, Screen};

/// How late the page may call. Time beyond this is dropped, so that play never races to catch up.
pub const STALL: Duration = Duration::from_millis(250);

/// A result that is still in its room wakes this often, to keep the seat.
const KEEP_SEAT: Duration = Duration::from_millis(200);
const COUNT_BEAT: Duration = Duration::from_millis(350);
const COUNTDOWN: Duration = COUNT_BEAT.saturating_mul(3);

/// How a run came about.
#[derive(Clone, Copy, Default)]
pub(crate) struct Origin {
    /// The player asked for this seed, and may well play it again.
    pub is_seed_chosen: bool,
    /// Others play the same run, so it has no continue.
    pub is_contest: bool,
    pub rival: Option<Rival>,
}

/// One run, from its start to its result, whichever the mode.
pub(crate) struct Play {
    run: RunId,
    conditions: Conditions,
    cabinet: Box<dyn Playable>,
    phase: Phase,
    guard: Guard,
    /// It has a seat in a room. In Party that lasts through the result.
    is_online: bool,
    origin: Origin,
    /// The record when the run began. It holds through continues, so a new best stays new.
    best_before: u64,
    reported: Reported,
}

enum Phase {
    Running,
    Resuming { left: Duration },
    Over { outcome: Outcome },
}

impl Play {
    pub fn new(
        run: RunId,
        conditions: Conditions,
        mut cabinet: Box<dyn Playable>,
        best_before: u64,
        origin: Origin,
    ) -> Self {
        let (is_online, reported) = (cabinet.as_networked().is_some(), Reported::default());
        Self {
            run,
            conditions,
            cabinet,
            phase: Phase::Running,
            guard: Guard::default(),
            is_online,
            origin,
            best_before,
            reported,
        }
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
    pub fn daily(&self) -> Option<Day> {
        self.conditions.daily
    }

    pub fn speed(&self) -> u8 {
        self.conditions.speed
    }

    fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Running)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over { .. })
    }

    pub fn run(&self) -> RunId {
        self.run
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over { outcome } = self.phase { Some(outcome) } else { None }
    }

    pub fn is_guarded(&self) -> bool {
        self.is_over() && self.guard.left().is_some()
    }

    pub fn rival(&self) -> Option<Rival> {
        self.origin.rival
    }

    /// Play will go on only after a count.
    pub fn interrupt(&mut self) {
        self.cabinet.release_controls();
        if !self.is_over() && !self.cabinet.progress().is_waiting {
            self.phase = Phase::Resuming { left: COUNTDOWN };
        }
    }

    pub fn pass(&mut self, span: Duration, is_paused: bool, sounds: &mut Vec<Sound>) {
        self.guard.pass(span);
        self.play_on(span, is_paused, sounds);
    }

    fn play_on(&mut self, span: Duration, is_paused: bool, sounds: &mut Vec<Sound>) {
        match &mut self.phase {
            Phase::Over { .. } => self.stand_by(span),
            Phase::Resuming { .. } if self.is_online => {
                self.stand_by(span);
                if !is_paused {
                    self.phase = Phase::Running;
                }
            }
            _ if is_paused => self.stand_by(span),
            Phase::Resuming { left } if span < *left => *left -= span,
            Phase::Resuming { left } => {
                let rest = span - *left;
                self.phase = Phase::Running;
                self.play_on(rest, is_paused, sounds);
            }
            Phase::Running => {
                let expected = if let Wake::After(wait) = self.cabinet.wake() { wait } else { Duration::ZERO };
                self.cabinet.advance(self.in_game_time(span).min(expected + STALL));
                self.reported.is_current = false;
                self.finish_if_decided(sounds);
            }
        }
    }

    fn stand_by(&mut self, span: Duration) {
        let is_over = self.is_over();
        let Some(cabinet) = self.cabinet.as_networked() else { return };
        if is_over && cabinet.session().is_none_or(|session| session.ending().is_some()) {
            self.is_online = false;
        } else {
            cabinet.stand_by(span.min(STALL));
        }
    }

    /// A room's match can end while the player is paused. Returns whether this has ended the run.
    pub fn follow_room(&mut self, sounds: &mut Vec<Sound>) -> bool {
        let Some(cabinet) = self.networked() else { return false };
        cabinet.follow();
        !self.is_over() && self.finish_if_decided(sounds)
    }

    /// `lag` is how long ago it happened.
    pub fn control(&mut self, control: Control, lag: Duration) {
        if matches!(control, Control::Tap { .. } | Control::Primary) {
            self.note_tap();
        }
        if self.is_running() {
            self.cabinet.control(control, self.in_game_time(lag));
        }
    }

    /// Buttons that have woken stay awake.
    pub fn note_tap(&mut self) {
        if self.is_running() || self.is_guarded() {
            self.guard.tap();
        }
    }

    pub fn continue_offer(&self, has_ads: bool) -> Option<ContinueOffer> {
        let Phase::Over { outcome: Outcome::Lost } = self.phase else { return None };
        match self.cabinet.progress().continues {
            _ if !self.run.mode.has_continue || self.origin.is_contest => None,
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
            Phase::Over { .. } => {
                self.guard.left().into_iter().chain(self.is_online.then_some(KEEP_SEAT)).min().map(Wake::After)
            }
            _ if self.is_online => Some(Wake::NextFrame),
            _ if is_paused => None,
            Phase::Resuming { left } => Some(Wake::After(left - COUNT_BEAT * (beats(left) - 1))),
            Phase::Running => Some(match self.cabinet.wake() {
                Wake::After(wait) if self.conditions.is_slow() => {
                    Wake::After((wait + Duration::from_micros(2)) * 100 / u32::from(self.conditions.speed))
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
        let Phase::Over { outcome } = self.phase else { return None };
        let earlier = self.better_ending().and_then(|ending| ending.header().fingerprint);
        Some(RunResult {
            outcome,
            verdict: match self.cabinet.progress().stage {
                Some(stage) => Verdict::of(outcome, stage.percent.into(), 100, None),
                None => Verdict::of(outcome, self.score(), self.best_before, self.origin.rival),
            },
            is_new_best: self.is_new_best(),
            continues: self.cabinet.progress().continues,
            last_score: self.better_ending().map(|_| self.cabinet.score()),
            offer: self.continue_offer(has_ads),
            is_offer_shown: !has_ads
                || self.score() > 0
                || self.cabinet.progress().stage.is_some_and(|it| it.percent > 0),
            is_armed: !self.is_guarded() && !is_in_ad,
            seed: self.run.seed,
            code: self.run.code().to_string(),
            daily: self.conditions.daily,
            fingerprint: earlier.unwrap_or_else(|| self.cabinet.fingerprint()).to_string(),
        })
    }

    /// Ends a game that has no end of its own, or leaves a room's match. Returns whether the run is now over.
    pub fn finish(&mut self, sounds: &mut Vec<Sound>) -> bool {
        if let Some(cabinet) = self.cabinet.as_endless() {
            cabinet.finish();
        } else if let Some(cabinet) = self.networked() {
            cabinet.abandon();
        }
        self.finish_if_decided(sounds)
    }

    fn finish_if_decided(&mut self, sounds: &mut Vec<Sound>) -> bool {
        let Some(outcome) = self.cabinet.progress().outcome else { return false };
        (self.phase, self.reported.is_current) = (Phase::Over { outcome }, false);
        self.guard.raise();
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

    /// A stage has a best only once it has been cleared, and only a clear can beat it.
    fn is_new_best(&self) -> bool {
        let counts = self.cabinet.progress().stage.is_none_or(|stage| stage.stars > 0 && self.best_before > 0);
        counts && self.score() > self.best_before
    }

    /// A slower speed slows the clock, and leaves the rules alone.
    fn in_game_time(&self, span: Duration) -> Duration {
        span * self.conditions.speed.into() / 100
    }
}

fn beats(left: Duration) -> u32 {
    (left.as_micros() as u32).div_ceil(COUNT_BEAT.as_micros() as u32)
}
