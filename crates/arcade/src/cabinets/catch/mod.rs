mod hints;
mod scene;

use std::time::Duration;

use games::catch::{Aspect, Catch, Event, Field, FlightId, Input, Level, Point, Press, TICK_MS};
use games::{Fingerprint, Game, Outcome, Tick};
pub use hints::{Hint, Lesson};
pub use scene::{CatchScene, Trajectory};

use super::timeline::Timeline;
use super::{Cabinet, RunCounts, Scene, Setup, Take, Wake};
use crate::replay::Replay;
use crate::{Control, Cue};

/// Spawns closer together than this share one sound, so that a 📦 burst cannot drown the catches.
const SPAWN_SOUND_GAP: Tick = 120 / TICK_MS;

pub(crate) struct CatchCabinet {
    timeline: Timeline<Catch>,
    teach: bool,
    /// What the page has been told, so that each trajectory crosses the bridge once.
    told: Option<Told>,
    next_spawn_sound: Tick,
}

/// Trajectories up to `next_id` were sent for this field and level. A change of either restyles them all.
struct Told {
    field: Field,
    level: Level,
    next_id: FlightId,
}

impl CatchCabinet {
    pub fn new(setup: Setup) -> Self {
        let mut cabinet =
            Self { timeline: Timeline::new(setup.seed), teach: setup.teach, told: None, next_spawn_sound: 0 };
        cabinet.resize(setup.aspect);
        cabinet
    }

    pub fn playback(replay: &Replay) -> Option<Self> {
        Some(Self { timeline: Timeline::playback(replay)?, teach: false, told: None, next_spawn_sound: 0 })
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

    /// The id of the oldest emoji whose trajectory the page lacks.
    fn take_untold(&mut self) -> FlightId {
        let (field, level) = (self.game().field(), self.game().level());
        let told = self.told.take().filter(|told| told.field == field && told.level == level);
        let first = told.map_or(0, |told| told.next_id);
        let next_id = self.game().flying().map(|flight| flight.id + 1).fold(first, FlightId::max);
        self.told = Some(Told { field, level, next_id });
        first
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
        let untold = self.take_untold();
        let hint = self.teach.then(|| Hint::for_game(self.game())).flatten();
        Scene::Catch(CatchScene::new(self.game(), self.timeline.since_tick(), untold, events, hint))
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
        self.told = None;
    }

    fn continues(&self) -> Option<u32> {
        Some(self.game().continues())
    }

    fn continue_run(&mut self) {
        self.timeline.apply(Input::Continue);
    }
}
