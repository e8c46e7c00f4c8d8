//! What is the same in every mode of Catch: a field that fits the screen, presses, the reticle, and sleeping between events.

use std::time::Duration;

use games::catch::{Aspect, Field};
use games::{Fingerprint, Game};
use goals::Feats;
use replay::Replay;
use synth::{Music, Sound};

use super::gesture::{Gesture, press_at};
use super::presenter::{Input, Presenter};
use super::reticle::Reticle;
use crate::cabinets::capabilities::{Cabinet, Playable, Progress, ReplayData, RunCounts, Wake};
use crate::cabinets::control::Control;
use crate::cabinets::declaration::{Build, Setup};
use crate::cabinets::scene::Scene;
use crate::cabinets::timeline::Timeline;

pub(super) struct CatchCabinet<P: Presenter> {
    timeline: Timeline<P::Rules>,
    reticle: Reticle,
    presenter: P,
}

impl<P: Presenter> Build for CatchCabinet<P> {
    fn new(setup: Setup) -> Self {
        let mut cabinet =
            Self { timeline: P::timeline(setup), reticle: Reticle::new(setup.speed), presenter: P::new(setup) };
        cabinet.resize(setup.aspect);
        cabinet
    }

    fn playback(replay: &Replay) -> Option<impl Cabinet + 'static> {
        let (timeline, presenter) = P::playback(replay)?;
        Some(Self { timeline, reticle: Reticle::new(100), presenter })
    }
}

impl<P: Presenter> CatchCabinet<P> {
    fn field(&self) -> Field {
        P::field(self.timeline.game())
    }

    fn peak_left(&self) -> Option<Duration> {
        self.presenter.peak_left(self.timeline.game())
    }

    fn input_for(&self, Gesture { from, to }: Gesture, lag: Duration) -> Option<Input<P>> {
        let press = press_at(to, lag, &self.timeline);
        from.map_or(Some(P::PRESS(press)), |from| P::slide(self.timeline.game(), from, press))
    }

    fn apply(&mut self, input: Option<Input<P>>) {
        if let Some(input) = input {
            self.timeline.apply(input);
        }
    }
}

impl<P: Presenter> Cabinet for CatchCabinet<P> {
    fn advance(&mut self, span: Duration) {
        if self.peak_left().is_some() {
            return self.presenter.pass_peak(span);
        }
        self.timeline.advance(span);
        let field = self.field();
        let slide = Gesture::of_moving(&mut self.reticle, span, field, P::mounts(&self.timeline));
        self.apply(slide.and_then(|slide| self.input_for(slide, Duration::ZERO)));
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        let reticle = self.reticle.view(self.field());
        self.presenter.present(&mut self.timeline, reticle, sounds)
    }

    fn score(&self) -> u64 {
        self.timeline.game().score()
    }

    fn music(&self) -> Music {
        P::music(self.timeline.game())
    }

    fn wake(&self) -> Wake {
        match self.peak_left() {
            Some(left) => Wake::After(left),
            None if self.reticle.is_shown() => Wake::NextFrame,
            None => Wake::After(self.timeline.until_input_or(self.presenter.ticks_to_next_event(self.timeline.game()))),
        }
    }

    fn resize(&mut self, aspect: f64) {
        let aspect = Aspect((aspect * 1000.0).round() as u16);
        self.apply((Field::new(aspect) != self.field()).then(|| P::RESIZE(aspect)));
    }

    fn redraw(&mut self) {
        self.presenter.redraw();
    }
}

impl<P: Presenter> Playable for CatchCabinet<P> {
    fn control(&mut self, control: Control, lag: Duration) {
        let field = self.field();
        let input = Gesture::of(control, &mut self.reticle, field).and_then(|gesture| self.input_for(gesture, lag));
        self.apply(input.filter(|_| self.peak_left().is_none()));
    }

    fn release_controls(&mut self) {
        self.reticle.release();
    }

    fn progress(&self) -> Progress {
        let progress = P::progress(self.timeline.game());
        Progress { outcome: progress.outcome.filter(|_| self.peak_left().is_none()), ..progress }
    }

    fn fingerprint(&self) -> Fingerprint {
        self.timeline.run().fingerprint()
    }

    fn replay_data(&self) -> ReplayData {
        let data = ReplayData::of(self.timeline.run());
        ReplayData { tape: self.presenter.tape(data.tape), ..data }
    }

    fn counts(&self) -> RunCounts {
        P::counts(self.timeline.game())
    }

    fn feats(&mut self) -> Feats {
        self.timeline.feats()
    }

    fn splits(&self) -> &[u64] {
        P::splits(self.timeline.game())
    }

    fn continue_run(&mut self) {
        self.apply(P::CONTINUE);
        self.redraw();
    }
}
