use std::time::Duration;

use games::{Outcome, Seed};

use crate::cabinets::{Cabinet, GameId, RunCounts, Take, Wake};
use crate::calendar::Moment;
use crate::profile::Record;
use crate::replay::{Label, Replay, Terms};
use crate::{ContinueOffer, Control, Cue, RunResult};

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

/// One run, from its start to its result, whichever the game.
pub struct Play {
    pub cabinet: Box<dyn Cabinet>,
    pub terms: Terms,
    game: GameId,
    seed: Seed,
    phase: Phase,
    /// The record when the run began. It holds through continues, so a new best stays new.
    best_before: u64,
    /// What the record has already been given.
    counted: RunCounts,
    /// Whether it has been filed since it last moved.
    is_filed: bool,
    /// In a game of many lives, the best of those that have ended.
    best_life: Option<Replay>,
}

enum Phase {
    Running,
    Resuming { left: Duration },
    Over { age: Duration, armed_at: Duration, outcome: Outcome },
}

impl Play {
    pub fn new(game: GameId, seed: Seed, cabinet: Box<dyn Cabinet>, terms: Terms, best_before: u64) -> Self {
        let (phase, counted) = (Phase::Running, RunCounts::new());
        Self { cabinet, terms, game, seed, phase, best_before, counted, is_filed: false, best_life: None }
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
                self.cabinet.advance(self.in_game_time(span).min(expected + STALL));
                self.is_filed = false;
                self.finish_if_decided(cues);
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
        match self.cabinet.continues().filter(|_| self.terms.daily.is_none())? {
            _ if has_ads => Some(ContinueOffer::Video),
            0 => Some(ContinueOffer::Free),
            _ => None,
        }
    }

    pub fn continue_run(&mut self) {
        self.cabinet.continue_run();
        self.phase = Phase::Running;
    }

    pub fn wake(&self, is_paused: bool) -> Option<Wake> {
        match self.phase {
            Phase::Over { age, armed_at, .. } => (age < armed_at).then(|| Wake::After(armed_at - age)),
            _ if self.cabinet.is_live() => Some(Wake::NextFrame),
            _ if is_paused => None,
            Phase::Resuming { left } => Some(Wake::After(left - COUNT_BEAT * (beats(left) - 1))),
            Phase::Running => Some(match self.cabinet.wake() {
                Wake::After(wait) if self.terms.is_slow() => {
                    Wake::After((wait + Duration::from_micros(2)) * 100 / self.terms.speed.into())
                }
                wake => wake,
            }),
        }
    }

    /// How fast the game's clock is running, against real time.
    pub fn pace(&self) -> f64 {
        if self.is_running() { f64::from(self.terms.speed) / 100.0 } else { 0.0 }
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
            seed: self.seed,
            daily: self.terms.daily,
            fingerprint: self.cabinet.fingerprint().to_string(),
        })
    }

    pub fn finish_if_decided(&mut self, cues: &mut Vec<Cue>) -> bool {
        let Some(outcome) = self.cabinet.outcome() else { return false };
        (self.phase, self.is_filed) = (Phase::Over { age: Duration::ZERO, armed_at: GUARD, outcome }, false);
        cues.push(match outcome {
            Outcome::Won => Cue::Win,
            _ if self.is_new_best() => Cue::NewBest,
            Outcome::Lost => Cue::GameOver,
            Outcome::Finished => Cue::LevelUp,
        });
        true
    }

    fn is_new_best(&self) -> bool {
        self.cabinet.score() > self.best_before
    }

    /// A slower speed slows the clock, and leaves the rules alone.
    fn in_game_time(&self, span: Duration) -> Duration {
        span * self.terms.speed.into() / 100
    }
}

/// What is kept of it.
impl Play {
    pub fn write_into(&self, record: &mut Record) {
        record.taught |= self.cabinet.has_taught();
        record.follow(self.cabinet.score(), self.cabinet.banked(), self.terms.is_slow());
        if self.is_over() {
            record.settle();
        }
    }

    /// Counts and replays are too costly to save at every point. They are filed whenever the run comes to rest.
    pub fn is_due_to_be_filed(&self) -> bool {
        !self.is_filed && !self.is_running()
    }

    /// What the run had added to the lifetime counts, and what it adds now.
    pub fn take_counts(&mut self) -> (RunCounts, RunCounts) {
        (std::mem::replace(&mut self.counted, self.cabinet.counts()), self.counted.clone())
    }

    pub fn take_replay(&mut self) -> Option<Replay> {
        self.is_filed = true;
        self.replay()
    }

    /// The next life counts as beginning `now`.
    pub fn take_ended_lives(&mut self, now: Moment) -> Vec<Replay> {
        let mut ended = Vec::new();
        for take in self.cabinet.take_ended_lives() {
            let life = self.labelled(take);
            self.terms.began = now.max(self.terms.began.saturating_add(1));
            if self.best_life.as_ref().is_none_or(|best| life.label.score >= best.label.score) {
                self.best_life = Some(life.clone());
            }
            ended.push(life);
        }
        ended
    }

    /// The one whose score the result shows.
    pub fn highlight(&self) -> Option<Replay> {
        self.best_life.clone().into_iter().chain(self.replay()).max_by_key(|replay| replay.label.score)
    }

    fn replay(&self) -> Option<Replay> {
        self.cabinet.take().filter(|_| !self.cabinet.is_waiting()).map(|take| self.labelled(take))
    }

    fn labelled(&self, Take { rules, seed, ticks, score, fingerprint, tape }: Take) -> Replay {
        Replay { label: Label { game: self.game, rules, seed, ticks, score, fingerprint, terms: self.terms }, tape }
    }
}

fn beats(left: Duration) -> u32 {
    (left.as_micros() as u32).div_ceil(COUNT_BEAT.as_micros() as u32)
}
