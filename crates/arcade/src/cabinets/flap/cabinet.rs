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

    /// Moves the scenery. It is called before the race is advanced by the same time.
    fn scroll(&mut self, race: &Race<Self::Rules>, ticks: f64);
    /// Takes the timeline's events.
    fn present(&self, race: &mut Race<Self::Rules>, sounds: &mut Vec<Sound>) -> Scene;
    fn music(game: &Self::Rules) -> Music;
    fn counts(game: &Self::Rules) -> RunCounts;
}

/// A flight, and the ghost that flies beside it.
pub(super) struct Race<G: Game> {
    pub timeline: Timeline<G>,
    pub ghost: Option<Timeline<G>>,
    /// The run begins with its first flap. Until then only the scenery moves.
    pub has_begun: bool,
    pub is_daily: bool,
    pub has_hit_pipe: bool,
}

pub(super) struct FlapCabinet<P: Presenter> {
    race: Race<P::Rules>,
    presenter: P,
}

impl<P: Presenter> Build for FlapCabinet<P> {
    fn new(setup: Setup) -> Self {
        let (timeline, ghost) = (Timeline::new(setup.run), setup.ghost.and_then(Timeline::playback));
        Self {
            race: Race { timeline, ghost, has_begun: false, is_daily: setup.is_daily, has_hit_pipe: false },
            presenter: P::default(),
        }
    }

    fn playback(replay: &Replay) -> Option<impl Cabinet + 'static> {
        let is_daily = replay.header().conditions.daily.is_some();
        let race =
            Race { timeline: Timeline::playback(replay)?, ghost: None, has_begun: true, is_daily, has_hit_pipe: false };
        Some(Self { race, presenter: P::default() })
    }
}

impl<P: Presenter> Cabinet for FlapCabinet<P> {
    fn advance(&mut self, span: Duration) {
        self.presenter.scroll(&self.race, span.as_secs_f64() * f64::from(P::Rules::TICKS_PER_SECOND));
        if self.race.has_begun {
            for timeline in std::iter::once(&mut self.race.timeline).chain(&mut self.race.ghost) {
                timeline.advance(span);
            }
        }
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        self.presenter.present(&mut self.race, sounds)
    }

    fn score(&self) -> u64 {
        self.race.timeline.game().score()
    }

    fn music(&self) -> Music {
        P::music(self.race.timeline.game())
    }
}

impl<P: Presenter> Playable for FlapCabinet<P> {
    fn control(&mut self, control: Control, _lag: Duration) {
        if let Control::Primary = control {
            self.race.has_begun = true;
            self.race.timeline.apply(Input::Flap);
        }
    }

    fn progress(&self) -> Progress {
        let outcome = self.race.timeline.game().outcome();
        Progress { is_waiting: !self.race.has_begun, outcome, ..Progress::default() }
    }

    fn fingerprint(&self) -> Fingerprint {
        self.race.timeline.run().fingerprint()
    }

    fn replay_data(&self) -> ReplayData {
        ReplayData::of(self.race.timeline.run())
    }

    fn counts(&self) -> RunCounts {
        P::counts(self.race.timeline.game())
    }

    fn feats(&mut self) -> Feats {
        self.race.timeline.feats()
    }
}
