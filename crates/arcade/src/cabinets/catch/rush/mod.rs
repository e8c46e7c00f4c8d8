mod aim;
pub mod duel;
mod forecast;
mod lessons;
pub mod scene;
mod sounds;

use games::catch::rush::{Input, Rush};
use games::catch::{Aspect, Field, Point, Press};
use games::{Game, Tick};
use replay::Replay;
use synth::{Music, Sound};

use self::forecast::Forecast;
use self::scene::RushScene;
use super::cabinet::CatchCabinet;
use super::presenter::Presenter;
use super::reticle::ReticleView;
use crate::cabinets::capabilities::{Progress, RunCounts};
use crate::cabinets::declaration::{Declaration, Setup};
use crate::cabinets::scene::Scene;
use crate::cabinets::timeline::Timeline;

pub(super) static DECLARATION: Declaration = Declaration::of::<CatchCabinet<RushPresenter>>(["⚡", " rush", " спринт"]);

#[derive(Default)]
struct RushPresenter {
    teach: bool,
    forecast: Forecast,
    best_splits: Vec<u64>,
}

impl Presenter for RushPresenter {
    type Rules = Rush;

    const PRESS: fn(Press) -> Input = Input::Press;
    const RESIZE: fn(Aspect) -> Input = Input::Resize;
    const CONTINUE: Option<Input> = None;

    fn new(setup: Setup) -> Self {
        let best_splits = setup.ghost.and_then(splits_of).unwrap_or_else(|| setup.best_splits.into());
        Self { teach: setup.teach, forecast: Forecast::default(), best_splits }
    }

    fn field(game: &Rush) -> Field {
        game.field
    }

    fn ticks_to_next_event(&self, game: &Rush) -> Tick {
        game.ticks_to_next_event()
    }

    fn mounts(timeline: &Timeline<Rush>) -> impl Iterator<Item = (Point, i32)> {
        aim::mounts(timeline.game(), timeline.since_tick())
    }

    fn present(
        &mut self,
        timeline: &mut Timeline<Rush>,
        reticle: Option<ReticleView>,
        sounds: &mut Vec<Sound>,
    ) -> Scene {
        let events = timeline.take_events();
        sounds.extend(events.iter().filter_map(sounds::of));
        let travel = f64::from(timeline.game().now()) + timeline.since_tick_ms();
        let sky = self.forecast.sky(timeline.game(), travel, &events, reticle);
        Scene::CatchRush(Box::new(RushScene::new(timeline.game(), sky, events, &self.best_splits, self.teach)))
    }

    fn redraw(&mut self) {
        self.forecast = Forecast::default();
    }

    fn music(game: &Rush) -> Music {
        sounds::music(game)
    }

    fn progress(game: &Rush) -> Progress {
        Progress { outcome: game.outcome(), has_taught: lessons::are_learnt(game), ..Progress::default() }
    }

    fn counts(game: &Rush) -> RunCounts {
        game.caught().map(|(emoji, count)| (emoji.character(), count.into())).collect()
    }

    fn slide(game: &Rush, from: Point, to: Press) -> Option<Input> {
        aim::slide(game, from, to).map(Input::Slide)
    }

    fn splits(game: &Rush) -> &[u64] {
        &game.splits
    }
}

/// The score at each second of a run, and at its end.
fn splits_of(replay: &Replay) -> Option<Vec<u64>> {
    let mut timeline = Timeline::<Rush>::playback(replay)?;
    timeline.advance(replay.length());
    Some([&timeline.game().splits[..], &[replay.header().score]].concat())
}
