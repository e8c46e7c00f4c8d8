use std::time::Duration;

use games::catch::{Aspect, Field, Point, Press};
use games::{Game, Tick};
use goals::Watched;
use replay::Replay;
use synth::{Music, Sound};

use super::reticle::ReticleView;
use crate::cabinets::capabilities::{Progress, RunCounts};
use crate::cabinets::declaration::Setup;
use crate::cabinets::scene::Scene;
use crate::cabinets::timeline::Timeline;

pub(super) type Input<P> = <<P as Presenter>::Rules as Game>::Input;

/// What one mode of Catch adds to the cabinet. Its default is for a replay.
pub(super) trait Presenter: Default + Send + 'static {
    type Rules: Watched;

    const PRESS: fn(Press) -> Input<Self>;
    const RESIZE: fn(Aspect) -> Input<Self>;
    const CONTINUE: Option<Input<Self>>;

    fn new(setup: Setup) -> Self;
    fn field(game: &Self::Rules) -> Field;
    /// How long the page may sleep after the last scene.
    fn ticks_to_next_event(&self, game: &Self::Rules) -> Tick;
    /// The centre and the radius, at this very moment, of each emoji that the reticle may ride.
    fn mounts(timeline: &Timeline<Self::Rules>) -> impl Iterator<Item = (Point, i32)>;
    /// Takes the timeline's events.
    fn present(
        &mut self,
        timeline: &mut Timeline<Self::Rules>,
        reticle: Option<ReticleView>,
        sounds: &mut Vec<Sound>,
    ) -> Scene;
    /// The page has forgotten every sprite.
    fn redraw(&mut self);
    fn music(game: &Self::Rules) -> Music;
    fn progress(game: &Self::Rules) -> Progress;
    fn counts(game: &Self::Rules) -> RunCounts;

    fn timeline(setup: Setup) -> Timeline<Self::Rules> {
        Timeline::new(setup.run)
    }

    /// `None` if the tape cannot be read.
    fn playback(replay: &Replay) -> Option<(Timeline<Self::Rules>, Self)> {
        Some((Timeline::playback(replay)?, Self::default()))
    }

    /// The whole of a tape that has these inputs.
    fn tape(&self, inputs: Vec<u8>) -> Vec<u8> {
        inputs
    }

    /// What a finger does that moves to where it is pressed now, if anything.
    fn slide(_game: &Self::Rules, _from: Point, _to: Press) -> Option<Input<Self>> {
        None
    }

    fn splits(_game: &Self::Rules) -> &[u64] {
        &[]
    }

    /// How much longer a run that has ended is celebrated, before its result.
    fn peak_left(&self, _game: &Self::Rules) -> Option<Duration> {
        None
    }

    fn pass_peak(&mut self, _span: Duration) {}
}
