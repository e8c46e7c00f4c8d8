mod forecast;
mod hints;
mod scene;

use std::time::Duration;

use games::catch::classic::{Catch, Event, Flight, Input};
use games::catch::{Kind, Land, Point, Press, TICK_MS};
use games::{Fingerprint, Game, Tick};
use goals::Feats;
pub use hints::{Hint, Lesson};
use replay::Replay;
use synth::{Music, Sound};

use self::forecast::Forecast;
use super::reticle::Reticle;
use super::{CatchScene, pointer};
use crate::cabinets::timeline::Timeline;
use crate::cabinets::{Cabinet, Continuable, Playable, Progress, ReplayData, RunCounts, Scene, Setup, Wake};
use crate::{Control, jukebox};

/// Spawns closer together than this share one sound, so that a 📦 burst cannot drown the catches.
const SPAWN_SOUND_GAP: Tick = 120 / TICK_MS;
/// A bar below this many points is heard in the music. A level starts at 35.
const LOW_BAR: u32 = 20;

pub(super) struct ClassicCabinet {
    timeline: Timeline<Catch>,
    reticle: Reticle,
    teach: bool,
    forecast: Forecast,
    next_spawn_sound: Tick,
}

impl ClassicCabinet {
    pub fn new(setup: Setup) -> Self {
        let mut cabinet = Self::with(Timeline::new(setup.run), setup.speed, setup.teach);
        cabinet.resize(setup.aspect);
        cabinet
    }

    pub fn playback(replay: &Replay) -> Option<Self> {
        Some(Self::with(Timeline::playback(replay)?, 100, false))
    }

    fn with(timeline: Timeline<Catch>, speed: u8, teach: bool) -> Self {
        Self { timeline, reticle: Reticle::new(speed), teach, forecast: Forecast::default(), next_spawn_sound: 0 }
    }

    fn press(&mut self, at: Point, lag: Duration) {
        self.timeline.apply(Input::Press(Press { at, lag_ms: pointer::lag_ms(lag, self.timeline.until(1)) }));
    }

    fn game(&self) -> &Catch {
        self.timeline.run().game()
    }

    fn sound(&mut self, event: &Event) -> Option<Sound> {
        let tick = self.timeline.run().tick();
        match *event {
            Event::Spawned { size } if tick >= self.next_spawn_sound => {
                self.next_spawn_sound = tick + SPAWN_SOUND_GAP;
                Some(Sound::Spawn(size.0))
            }
            Event::Spawned { .. } | Event::Vaporised { .. } => None,
            Event::Caught { .. } => Some(Sound::Catch),
            Event::Stung { .. } => Some(Sound::BadCatch),
            Event::Collected { .. } => Some(Sound::Bonus),
            Event::Missed { .. } => Some(Sound::Miss),
            Event::LevelUp => Some(Sound::LevelUp),
        }
    }
}

impl Cabinet for ClassicCabinet {
    fn advance(&mut self, span: Duration) {
        self.timeline.advance(span);
        let game = self.timeline.run().game();
        let now = game.travel() + game.tempo().over_ms(self.timeline.since_tick().as_millis() as u32);
        let wanted = game.flying().filter(|flight| flight.emoji.kind() != Kind::Bad);
        self.reticle.pass(
            span,
            game.field(),
            wanted.map(|flight: &Flight| (flight.centre(game.field(), now), flight.radius)),
        );
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        let mut events = self.timeline.take_events();
        sounds.extend(events.iter().filter_map(|event| self.sound(event)));
        events.retain(|event| !matches!(event, Event::Spawned { .. }));
        let game = self.timeline.run().game();
        let forecast = self.forecast.update(game, !events.is_empty());
        Scene::Catch(CatchScene {
            events,
            hint: self.teach.then(|| Hint::for_game(game)).flatten(),
            reticle: self.reticle.view(game.field()),
            ..CatchScene::of_classic(game, self.timeline.since_tick(), forecast)
        })
    }

    fn score(&self) -> u64 {
        self.game().score()
    }

    /// Each land builds up again, and the victory lap has everything.
    fn music(&self) -> Music {
        let (game, level) = (self.game(), self.game().level());
        let step =
            if level == game.last_level() { Land::LENGTH } else { (u32::from(level.number()) - 1) % Land::LENGTH };
        jukebox::music_of(Land::of_level(level))
            .layered(step.into(), [1, 3, 6])
            .paced(game.tempo().factor())
            .urgent(game.bar().whole_points() < LOW_BAR)
    }

    fn wake(&self) -> Wake {
        match self.reticle.is_shown() {
            true => Wake::NextFrame,
            false => Wake::After(self.timeline.until(self.game().ticks_to_next_event())),
        }
    }

    fn resize(&mut self, aspect: f64) {
        if let Some(aspect) = pointer::new_aspect(self.game().field(), aspect) {
            self.timeline.apply(Input::Resize(aspect));
        }
    }

    fn redraw(&mut self) {
        self.forecast = Forecast::default();
    }
}

impl Playable for ClassicCabinet {
    fn control(&mut self, control: Control, lag: Duration) {
        if let Some(at) = self.reticle.press_of(control, self.game().field()) {
            self.press(at, lag);
        }
    }

    fn release_controls(&mut self) {
        self.reticle.release();
    }

    fn progress(&self) -> Progress {
        let game = self.game();
        let has_taught = game.level().number() > hints::LAST_LEVEL;
        Progress { outcome: game.outcome(), continues: game.continues(), has_taught, ..Progress::default() }
    }

    fn fingerprint(&self) -> Fingerprint {
        self.timeline.run().fingerprint()
    }

    fn replay_data(&self) -> ReplayData {
        self.timeline.replay_data()
    }

    fn feats(&mut self) -> Feats {
        self.timeline.feats()
    }

    fn counts(&self) -> RunCounts {
        self.game().caught().map(|(emoji, count)| (emoji.character(), count.into())).collect()
    }

    fn as_continuable(&mut self) -> Option<&mut dyn Continuable> {
        Some(self)
    }
}

impl Continuable for ClassicCabinet {
    fn continue_run(&mut self) {
        self.timeline.apply(Input::Continue);
        self.redraw();
    }
}
