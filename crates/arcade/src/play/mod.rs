//! One run, from its start to its result, whichever the mode.

mod ending;
mod gains;
mod made;
mod matches;
mod phase;
mod reporter;
mod rooms;
mod run_goals;
mod verdict;

use std::time::Duration;

pub use ending::{ContinueOffer, Ending};
pub(crate) use ending::{ContinueTerms, Stakes};
use games::{Outcome, RunId};
use parts::{Part, Together, Workshop};
use replay::{Conditions, Replay};
pub use run_goals::{Rewards, Suggestion};
use synth::Sound;
pub use verdict::Verdict;

use self::phase::Phase;
use self::reporter::Reporter;
use self::run_goals::RunGoals;
use crate::cabinets::{Cabinet, Control, Playable, Wake};
use crate::clock::STALL;
use crate::context::Context;
use crate::guard::{Guard, Sleep};
use crate::report::Occasion;
use crate::screen::Screen;

/// A result that is still in its room wakes this often, to keep the seat.
const KEEP_SEAT: Duration = Duration::from_millis(200);

pub(crate) struct Play {
    pub stakes: Stakes,
    pub goals: RunGoals,
    /// The player has ended it with Finish.
    pub was_stopped: bool,
    /// It was a test, and has set its stage's marks.
    pub has_proved: bool,
    cabinet: Box<dyn Playable>,
    phase: Phase,
    guard: Guard,
    reporter: Reporter,
    /// It has a seat in a room, which may last through the result.
    is_online: bool,
}

impl Play {
    pub fn new(
        run: RunId,
        conditions: Conditions,
        mut cabinet: Box<dyn Playable>,
        stakes: Stakes,
        cx: &mut Context,
    ) -> Self {
        Self {
            stakes,
            goals: RunGoals::start(run.mode, conditions.daily, cx),
            was_stopped: false,
            has_proved: false,
            is_online: cabinet.as_networked().is_some(),
            cabinet,
            phase: Phase::Running,
            guard: Guard::default(),
            reporter: Reporter::new(run, conditions, cx.launcher.is_seed_chosen(run.mode)),
        }
    }

    pub fn run(&self) -> RunId {
        self.reporter.run
    }

    pub fn conditions(&self) -> Conditions {
        self.reporter.conditions
    }

    pub fn cabinet(&mut self) -> &mut dyn Cabinet {
        &mut *self.cabinet
    }

    pub fn screen(&self) -> Screen {
        match self.phase {
            Phase::Over(_) => Screen::Over,
            _ if self.cabinet.progress().is_waiting => Screen::Ready,
            Phase::Running => Screen::Playing,
            Phase::Resuming { .. } => Screen::Paused,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.phase.outcome()
    }

    /// Once it is over, this is the score of its best ending.
    pub fn score(&self) -> u64 {
        self.outcome().map_or(self.cabinet.score(), |_| self.reporter.score(&*self.cabinet))
    }

    pub fn ending(&self, terms: ContinueTerms) -> Option<Ending> {
        Some(Ending::of(self.outcome()?, &*self.cabinet, &self.reporter, self.stakes, terms))
    }

    /// The one whose score the result shows.
    pub fn best_replay(&self) -> Option<Replay> {
        self.reporter.best_replay(&*self.cabinet)
    }

    /// 3, 2, 1 before play resumes.
    pub fn countdown(&self) -> Option<u8> {
        self.phase.count().map(|(count, _)| count)
    }

    /// How fast the game's clock is running, against real time.
    pub fn pace(&self) -> f64 {
        if self.phase == Phase::Running { f64::from(self.conditions().speed) / 100.0 } else { 0.0 }
    }

    /// `None` in a mode without small games.
    pub fn played(&self) -> Option<u16> {
        Some(self.cabinet.played()).filter(|&games| games != 0)
    }

    /// The buttons of the result, or of a match's pause, are still asleep.
    pub fn is_guarded(&self) -> bool {
        self.phase != Phase::Running && self.guard.left().is_some()
    }

    pub fn wake(&self, is_paused: bool) -> Option<Wake> {
        match self.phase {
            Phase::Over(_) => {
                self.guard.left().into_iter().chain(self.is_online.then_some(KEEP_SEAT)).min().map(Wake::After)
            }
            _ if self.is_online => Some(Wake::NextFrame),
            _ if is_paused => self.guard.left().map(Wake::After),
            Phase::Resuming { .. } => self.phase.count().map(|(_, left)| Wake::After(left)),
            Phase::Running => Some(match self.cabinet.wake() {
                Wake::After(wait) if self.conditions().is_slow() => {
                    Wake::After((wait + Duration::from_micros(2)) * 100 / u32::from(self.conditions().speed))
                }
                wake => wake,
            }),
        }
    }

    pub fn pass(&mut self, span: Duration, is_paused: bool, sounds: &mut Vec<Sound>) {
        self.guard.pass(span);
        self.play_on(span, is_paused, sounds);
    }

    /// `lag` is how long ago it happened.
    pub fn control(&mut self, control: Control, lag: Duration) {
        if matches!(control, Control::Tap { .. } | Control::Primary) {
            self.note_tap();
        }
        if self.phase == Phase::Running && !self.is_match() {
            self.cabinet.control(control, self.in_game_time(lag));
        }
    }

    /// Buttons that have woken stay awake.
    pub fn note_tap(&mut self) {
        if self.phase == Phase::Running || self.is_guarded() {
            self.guard.tap();
        }
    }

    /// Play will go on only after a count.
    pub fn interrupt(&mut self) {
        self.cabinet.release_controls();
        if self.outcome().is_none() && !self.cabinet.progress().is_waiting {
            self.guard.raise(if self.is_match() { Sleep::MATCH_PAUSE } else { Sleep::NONE });
            self.phase = Phase::INTERRUPTED;
        }
    }

    pub fn continue_run(&mut self) {
        self.reporter.note_ending(&*self.cabinet);
        self.cabinet.continue_run();
        self.phase = Phase::Running;
    }

    /// Ends a game that has no end of its own, or leaves a room's match.
    pub fn finish(&mut self, cx: &mut Context) {
        if let Some(cabinet) = self.cabinet.as_endless() {
            cabinet.finish();
        } else if let Some(cabinet) = self.networked() {
            cabinet.abandon();
        }
        if self.end_if_decided(cx.outbox.sounds()) {
            cx.leave_screen();
        }
    }

    /// Tells the records and the missions how the run stands. This is the only way in which it reaches them.
    pub fn file(&mut self, occasion: Occasion, cx: &mut Context) {
        let mut report = self.reporter.report(&mut *self.cabinet, self.phase, occasion, cx.clock.moment());
        if self.is_made() {
            Workshop.run(|| self.file_made(&mut report, occasion, cx));
        }
        if report.stars > 0 {
            cx.launcher.end_slowing();
        }
        if report.has_news && self.outcome().is_some() {
            cx.records.edit().goals.note_result_seen();
        }
        if self.outcome().is_some() && self.is_match() {
            Together.run(|| self.name_winners(&mut cx.table));
        }
        self.goals.file(report, cx);
    }

    fn play_on(&mut self, span: Duration, is_paused: bool, sounds: &mut Vec<Sound>) {
        match &mut self.phase {
            Phase::Over(_) => self.stand_by(span),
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
                self.reporter.is_current = false;
                self.end_if_decided(sounds);
            }
        }
    }

    /// Returns whether the run is over.
    fn end_if_decided(&mut self, sounds: &mut Vec<Sound>) -> bool {
        let progress = self.cabinet.progress();
        let Some(outcome) = progress.outcome else { return false };
        (self.phase, self.reporter.is_current) = (Phase::Over(outcome), false);
        self.guard.raise(if self.is_match() { Sleep::MATCH_RESULT } else { Sleep::RESULT });
        let is_fresh_best =
            self.ending(ContinueTerms::NotNow).is_some_and(|it| it.is_new_best && it.last_score.is_none());
        sounds.push(match outcome {
            _ if self.is_match() => Sound::Win,
            Outcome::Won => progress.stage.map_or(Sound::Win, |stage| Sound::Stars(stage.stars)),
            _ if is_fresh_best => Sound::NewBest,
            Outcome::Lost => Sound::GameOver,
            Outcome::Finished => Sound::LevelUp,
        });
        true
    }

    /// A slower speed slows the clock, and leaves the rules alone.
    fn in_game_time(&self, span: Duration) -> Duration {
        span * self.conditions().speed.into() / 100
    }
}
