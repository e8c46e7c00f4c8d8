use std::time::Duration;

use games::Game;
use games::flap::Input;
use replay::Replay;

use crate::Control;
use crate::cabinets::timeline::Timeline;
use crate::cabinets::{Progress, Setup};

/// A flight in any mode, and the ghost that flies beside it.
pub(super) struct Race<G: Game> {
    pub timeline: Timeline<G>,
    pub ghost: Option<Timeline<G>>,
    /// The run begins with its first flap. Until then only the scenery moves.
    pub has_begun: bool,
}

impl<G: Game<Input = Input>> Race<G> {
    pub fn new(setup: Setup) -> Self {
        Self { timeline: Timeline::new(setup.run), ghost: setup.ghost.and_then(Timeline::playback), has_begun: false }
    }

    pub fn playback(replay: &Replay) -> Option<Self> {
        Some(Self { timeline: Timeline::playback(replay)?, ghost: None, has_begun: true })
    }

    pub fn game(&self) -> &G {
        self.timeline.run().game()
    }

    pub fn advance(&mut self, span: Duration) {
        if self.has_begun {
            for timeline in std::iter::once(&mut self.timeline).chain(&mut self.ghost) {
                timeline.advance(span);
            }
        }
    }

    pub fn control(&mut self, control: Control) {
        if let Control::Primary = control {
            self.has_begun = true;
            self.timeline.apply(Input::Flap);
        }
    }

    pub fn progress(&self) -> Progress {
        Progress { is_waiting: !self.has_begun, outcome: self.game().outcome(), ..Progress::default() }
    }
}
