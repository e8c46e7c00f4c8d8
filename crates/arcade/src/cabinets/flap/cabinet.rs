//! What is the same in every mode of Flap: one control, which also begins the run, and a ghost to race.

use std::time::Duration;

use games::flap::Input;
use games::{Fingerprint, Game};
use goals::{Feats, Watched};
use replay::Replay;
use synth::{Music, Sound};

use crate::cabinets::capabilities::{Cabinet, Playable, Progress, ReplayData, RunCounts};
use crate::cabinets::control::Control;
use crate::cabinets::declaration::{Build, Setup};
use crate::cabinets::scene::Scene;
use crate::cabinets::timeline::Timeline;

/// What one mode of Flap adds to the cabinet.
pub(super) trait Presenter: Default + Send + 'static {
    type Rules: Watched<Input = Input>;

    /// Moves the scenery. It is called before the attempt is advanced by the same time.
    fn scroll(&mut self, attempt: &Attempt<Self::Rules>, ticks: f64);
    /// Takes the timeline's events.
    fn present(&self, attempt: &mut Attempt<Self::Rules>, sounds: &mut Vec<Sound>) -> Scene;
    fn music(game: &Self::Rules) -> Music;
    fn counts(game: &Self::Rules) -> RunCounts;
}

/// A flight, and the ghost that flies beside it.
pub(super) struct Attempt<G: Game> {
    pub timeline: Timeline<G>,
    pub ghost: Option<Timeline<G>>,
    /// The run begins with its first flap. Until then only the scenery moves.
    pub has_begun: bool,
    pub is_daily: bool,
    pub has_hit_pipe: bool,
}

pub(super) struct FlapCabinet<P: Presenter> {
    attempt: Attempt<P::Rules>,
    presenter: P,
}

impl<P: Presenter> Build for FlapCabinet<P> {
    fn new(setup: Setup) -> Self {
        let (timeline, ghost) = (Timeline::new(setup.run), setup.ghost.and_then(Timeline::playback));
        Self {
            attempt: Attempt { timeline, ghost, has_begun: false, is_daily: setup.is_daily, has_hit_pipe: false },
            presenter: P::default(),
        }
    }

    fn playback(replay: &Replay) -> Option<impl Cabinet + 'static> {
        let is_daily = replay.header().conditions.daily.is_some();
        let attempt = Attempt {
            timeline: Timeline::playback(replay)?,
            ghost: None,
            has_begun: true,
            is_daily,
            has_hit_pipe: false,
        };
        Some(Self { attempt, presenter: P::default() })
    }
}

impl<P: Presenter> Cabinet for FlapCabinet<P> {
    fn advance(&mut self, span: Duration) {
        self.presenter.scroll(&self.attempt, span.as_secs_f64() * f64::from(P::Rules::TICKS_PER_SECOND));
        if self.attempt.has_begun {
            for timeline in std::iter::once(&mut self.attempt.timeline).chain(&mut self.attempt.ghost) {
                timeline.advance(span);
            }
        }
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        self.presenter.present(&mut self.attempt, sounds)
    }

    fn score(&self) -> u64 {
        self.attempt.timeline.game().score()
    }

    fn music(&self) -> Music {
        P::music(self.attempt.timeline.game())
    }
}

impl<P: Presenter> Playable for FlapCabinet<P> {
    fn control(&mut self, control: Control, _lag: Duration) {
        if let Control::Primary = control {
            self.attempt.has_begun = true;
            self.attempt.timeline.apply(Input::Flap);
        }
    }

    fn progress(&self) -> Progress {
        let outcome = self.attempt.timeline.game().outcome();
        Progress { is_waiting: !self.attempt.has_begun, outcome, ..Progress::default() }
    }

    fn fingerprint(&self) -> Fingerprint {
        self.attempt.timeline.run().fingerprint()
    }

    fn replay_data(&self) -> ReplayData {
        ReplayData::of(self.attempt.timeline.run())
    }

    fn counts(&self) -> RunCounts {
        P::counts(self.attempt.timeline.game())
    }

    fn feats(&mut self) -> Feats {
        self.attempt.timeline.feats()
    }
}
