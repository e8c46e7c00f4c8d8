mod hud;
mod lessons;
mod sky;
mod sounds;

use std::time::Duration;

use games::catch::rush::{Input, Role, Rush, Slide};
use games::catch::{Point, Press};
use games::{Fingerprint, Game};
use goals::Feats;
pub use hud::RushHud;
use replay::Replay;
use synth::{Music, Sound, Tune};

use self::sky::Sky;
use super::reticle::Reticle;
use super::{CatchScene, ModeHud, pointer};
use crate::Control;
use crate::cabinets::timeline::Timeline;
use crate::cabinets::{Cabinet, Playable, Progress, ReplayData, RunCounts, Scene, Setup, Wake};

pub(super) struct RushCabinet {
    timeline: Timeline<Rush>,
    reticle: Reticle,
    sky: Sky,
    teach: bool,
    best_splits: Vec<u64>,
}

/// The score at each second of a run, and at its end.
fn splits_of(replay: &Replay) -> Option<Vec<u64>> {
    let mut timeline = Timeline::<Rush>::playback(replay)?;
    timeline.advance(replay.length());
    Some([timeline.run().game().splits(), &[replay.header().score]].concat())
}

impl RushCabinet {
    #[inline(never)]
    pub fn new(setup: Setup) -> Self {
        let mut cabinet = Self {
            timeline: Timeline::new(setup.run),
            reticle: Reticle::new(setup.speed),
            sky: Sky::default(),
            teach: setup.teach,
            best_splits: setup.ghost.and_then(splits_of).unwrap_or_else(|| setup.best_splits.into()),
        };
        cabinet.resize(setup.aspect);
        cabinet
    }

    #[inline(never)]
    pub fn playback(replay: &Replay) -> Option<Self> {
        let timeline = Timeline::playback(replay)?;
        Some(Self { timeline, reticle: Reticle::new(100), sky: Sky::default(), teach: false, best_splits: Vec::new() })
    }

    fn game(&self) -> &Rush {
        self.timeline.run().game()
    }

    fn press(&mut self, at: Point, lag: Duration) {
        self.timeline.apply(Input::Press(Press { at, lag_ms: pointer::lag_ms(lag, self.timeline.until(1)) }));
    }

    /// A slide through empty sky changes nothing, so leaving it out keeps the replay small.
    fn slide(&mut self, from: Point, to: Point, lag: Duration) {
        let slide = Slide { from, to, lag_ms: pointer::lag_ms(lag, self.timeline.until(1)) };
        if self.game().would_take(slide) {
            self.timeline.apply(Input::Slide(slide));
        }
    }
}

impl Cabinet for RushCabinet {
    /// The reticle slides for as long as it is pressed.
    fn advance(&mut self, span: Duration) {
        self.timeline.advance(span);
        let game = self.timeline.run().game();
        let (field, now) = (game.field(), game.now() + self.timeline.since_tick().as_millis() as i32);
        let wanted = game.flying().filter(|flight| flight.role != Role::Spike);
        let from = self.reticle.at(field);
        self.reticle.pass(span, field, wanted.map(|flight| (flight.centre(field, now), flight.radius)));
        if self.reticle.is_pressed() && self.reticle.at(field) != from {
            self.slide(from, self.reticle.at(field), Duration::ZERO);
        }
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        let events = self.timeline.take_events();
        sounds.extend(events.iter().filter_map(sounds::of));
        let game = self.timeline.run().game();
        let sky = self.sky.scene(game, self.timeline.since_tick(), &events);
        let hud = RushHud::new(game, events, &self.best_splits, self.teach);
        let (hud, reticle) = (Some(Box::new(ModeHud::Rush(hud))), self.reticle.view(game.field()));
        Scene::Catch(CatchScene { hud, reticle, ..sky })
    }

    fn score(&self) -> u64 {
        self.game().score()
    }

    fn music(&self) -> Music {
        let game = self.game();
        let music = Music::new(Tune::Rush).layered(game.combo().multiplier().into(), [2, 3, 4]);
        music.paced(if game.is_finale() { 2.0 } else { 1.0 }).urgent(game.is_finale())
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
        self.sky = Sky::default();
    }
}

impl Playable for RushCabinet {
    fn control(&mut self, control: Control, lag: Duration) {
        if let Control::Slide { from, to } = control
            && let (Some(from), Some(to)) = (pointer::point(from), pointer::point(to))
        {
            self.slide(from, to, lag);
        }
        if let Some(at) = self.reticle.press_of(control, self.game().field()) {
            self.press(at, lag);
        }
    }

    fn release_controls(&mut self) {
        self.reticle.release();
    }

    fn progress(&self) -> Progress {
        Progress { outcome: self.game().outcome(), has_taught: lessons::are_learnt(self.game()), ..Progress::default() }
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

    fn splits(&self) -> &[u64] {
        self.game().splits()
    }
}
