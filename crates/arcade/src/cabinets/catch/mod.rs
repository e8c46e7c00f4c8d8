mod forecast;
mod hints;
mod scene;

use std::time::Duration;

use games::catch::{Aspect, Catch, Event, Field, Input, Point, Press, TICK_MS};
use games::{Fingerprint, Game, Outcome, Tick};
pub use hints::{Hint, Lesson};
pub use scene::{CatchScene, Trajectory};

use self::forecast::Forecast;
use super::timeline::Timeline;
use super::{Cabinet, RunCounts, Scene, Setup, Take, Wake};
use crate::replay::Replay;
use crate::{Control, Cue};

/// Spawns closer together than this share one sound, so that a 📦 burst cannot drown the catches.
const SPAWN_SOUND_GAP: Tick = 120 / TICK_MS;

pub(crate) struct CatchCabinet {
    timeline: Timeline<Catch>,
    teach: bool,
    forecast: Forecast,
    next_spawn_sound: Tick,
}

impl CatchCabinet {
    pub fn new(setup: Setup) -> Self {
        let mut cabinet = Self {
            timeline: Timeline::new(setup.seed),
            teach: setup.teach,
            forecast: Forecast::default(),
            next_spawn_sound: 0,
        };
        cabinet.resize(setup.aspect);
        cabinet
    }

    pub fn playback(replay: &Replay) -> Option<Self> {
        Some(Self {
            timeline: Timeline::playback(replay)?,
            teach: false,
            forecast: Forecast::default(),
            next_spawn_sound: 0,
        })
    }

    fn game(&self) -> &Catch {
        self.timeline.run().game()
    }

    fn cue(&mut self, event: &Event) -> Option<Cue> {
        let tick = self.timeline.run().tick();
        match *event {
            Event::Spawned { size } if tick >= self.next_spawn_sound => {
                self.next_spawn_sound = tick + SPAWN_SOUND_GAP;
                Some(Cue::Spawn(size))
            }
            Event::Spawned { .. } | Event::Vaporised { .. } => None,
            Event::Caught { .. } => Some(Cue::Catch),
            Event::Stung { .. } => Some(Cue::BadCatch),
            Event::Collected { .. } => Some(Cue::Bonus),
            Event::Missed { .. } => Some(Cue::Miss),
            Event::LevelUp => Some(Cue::LevelUp),
        }
    }
}

impl Cabinet for CatchCabinet {
    fn advance(&mut self, span: Duration) {
        self.timeline.advance(span);
    }

    fn control(&mut self, control: Control, lag: Duration) {
        let Control::Tap { x, y } = control else { return };
        if x.is_finite() && y.is_finite() {
            let lag_ms = (lag + self.timeline.until(1)).as_millis().min(Press::MAX_LAG_MS.into()) as u8;
            self.timeline.apply(Input::Press(Press { at: Point { x: x as i32, y: y as i32 }, lag_ms }));
        }
    }

    fn wake(&self) -> Wake {
        Wake::After(self.timeline.until(self.game().ticks_to_next_event()))
    }

    fn present(&mut self, cues: &mut Vec<Cue>) -> Scene {
        let mut events = self.timeline.take_events();
        cues.extend(events.iter().filter_map(|event| self.cue(event)));
        events.retain(|event| !matches!(event, Event::Spawned { .. }));
        let news = self.forecast.update(self.timeline.run().game(), !events.is_empty());
        let hint = self.teach.then(|| Hint::for_game(self.game())).flatten();
        Scene::Catch(CatchScene::new(self.game(), self.timeline.since_tick(), news, events, hint))
    }

    fn score(&self) -> u64 {
        self.game().score()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game().outcome()
    }

    fn take(&self) -> Option<Take> {
        Some(self.timeline.take())
    }

    fn fingerprint(&self) -> Fingerprint {
        self.timeline.run().fingerprint()
    }

    fn can_lose_points(&self) -> bool {
        true
    }

    fn counts(&self) -> RunCounts {
        self.game().caught().map(|(emoji, count)| (emoji.character(), count.into())).collect()
    }

    fn has_taught(&self) -> bool {
        self.game().level().number() > hints::LAST_LEVEL
    }

    fn resize(&mut self, aspect: f64) {
        let aspect = Aspect((aspect * 1000.0).round() as u16);
        if Field::new(aspect) != self.game().field() {
            self.timeline.apply(Input::Resize(aspect));
        }
    }

    fn redraw(&mut self) {
        self.forecast = Forecast::default();
    }

    fn continues(&self) -> Option<u32> {
        Some(self.game().continues())
    }

    fn continue_run(&mut self) {
        self.timeline.apply(Input::Continue);
        self.redraw();
    }
}
