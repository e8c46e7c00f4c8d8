mod forecast;
mod lessons;
pub mod scene;
mod sounds;

use games::catch::rush::{Input, Role, Rush, Slide};
use games::catch::{Aspect, Field, Point, Press};
use games::{Game, Tick};
use replay::Replay;
use synth::{Music, Sound, Tune};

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
        let game = timeline.game();
        let now = game.now() + timeline.since_tick().as_millis() as i32;
        let wanted = game.flying().filter(|flight| flight.role != Role::Spike);
        wanted.map(move |flight| (flight.centre(game.field, now), flight.radius))
    }

    fn present(
        &mut self,
        timeline: &mut Timeline<Rush>,
        reticle: Option<ReticleView>,
        sounds: &mut Vec<Sound>,
    ) -> Scene {
        let events = timeline.take_events();
        sounds.extend(events.iter().filter_map(sounds::of));
        let sky = self.forecast.sky(timeline, &events, reticle);
        Scene::CatchRush(Box::new(RushScene::new(timeline.game(), sky, events, &self.best_splits, self.teach)))
    }

    fn redraw(&mut self) {
        self.forecast = Forecast::default();
    }

    fn music(game: &Rush) -> Music {
        let music = Music::new(Tune::Rush).layered(game.combo.multiplier().into(), [2, 3, 4]);
        music.paced(if game.is_finale() { 2.0 } else { 1.0 }).urgent(game.is_finale())
    }

    fn progress(game: &Rush) -> Progress {
        Progress { outcome: game.outcome(), has_taught: lessons::are_learnt(game), ..Progress::default() }
    }

    fn counts(game: &Rush) -> RunCounts {
        game.caught().map(|(emoji, count)| (emoji.character(), count.into())).collect()
    }

    /// A slide through empty sky changes nothing, so leaving it out keeps the replay small.
    fn slide(game: &Rush, from: Point, Press { at: to, lag_ms }: Press) -> Option<Input> {
        let slide = Slide { from, to, lag_ms };
        game.would_take(slide).then_some(Input::Slide(slide))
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
