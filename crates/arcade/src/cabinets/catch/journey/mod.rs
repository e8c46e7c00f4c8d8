mod brief;
mod hud;
mod sky;
mod sounds;

use std::time::Duration;

pub(crate) use brief::{Brief, emoji_of};
use games::catch::journey::{Guise, Input, Journey};
use games::catch::{Emoji, Press};
use games::{Fingerprint, Game};
use goals::Feats;
pub use hud::JourneyHud;
use replay::Replay;
pub use sky::Sprite;
use synth::{Music, Sound};

use self::sky::Sky;
use self::sounds::Sounds;
use super::reticle::Reticle;
use super::{CatchScene, ModeHud, pointer};
use crate::cabinets::timeline::Timeline;
use crate::cabinets::{
    Cabinet, Continuable, Playable, Progress, ReplayData, RunCounts, Scene, Setup, StageProgress, Wake,
};
use crate::{Control, jukebox};

/// The music turns urgent with this many seconds left, or one heart.
const LOW_CLOCK: u32 = 10;

pub(super) struct JourneyCabinet {
    timeline: Timeline<Journey>,
    reticle: Reticle,
    sky: Sky,
    sounds: Sounds,
}

impl JourneyCabinet {
    #[inline(never)]
    pub fn new(setup: Setup) -> Self {
        let mut cabinet = Self::with(Timeline::new(setup.run), setup.speed);
        cabinet.resize(setup.aspect);
        cabinet
    }

    #[inline(never)]
    pub fn playback(replay: &Replay) -> Option<Self> {
        Some(Self::with(Timeline::playback(replay)?, 100))
    }

    fn with(timeline: Timeline<Journey>, speed: u8) -> Self {
        Self { timeline, reticle: Reticle::new(speed), sky: Sky::default(), sounds: Sounds::default() }
    }

    fn game(&self) -> &Journey {
        self.timeline.run().game()
    }

    /// The flight clock's reading at this very moment, in milliseconds.
    fn travel(&self) -> f64 {
        f64::from(self.game().now()) + crate::clock::to_page(self.timeline.since_tick()) * self.game().tempo().factor()
    }
}

impl Cabinet for JourneyCabinet {
    /// The reticle rides only what the player can see, and stays on a boss that is guarding itself.
    fn advance(&mut self, span: Duration) {
        self.timeline.advance(span);
        let (game, now) = (self.timeline.run().game(), self.travel() as i32);
        let mounts = game.flying().filter(|flight| {
            let look = game.look(flight);
            game.is_in_sight(flight)
                && (look.is_worth_a_press() || matches!(look.guise, Guise::Boss(it) if it.stings()))
        });
        self.reticle.pass(span, game.field(), mounts.map(|flight| (flight.centre(game.field(), now), flight.radius)));
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        let (events, travel) = (self.timeline.take_events(), self.travel());
        let game = self.timeline.run().game();
        self.sounds.hear(game, &events, sounds);
        let sky = self.sky.scene(game, travel, &events);
        let hud = Some(Box::new(ModeHud::Journey(JourneyHud::new(game, events))));
        Scene::Catch(CatchScene { hud, reticle: self.reticle.view(game.field()), ..sky })
    }

    fn score(&self) -> u64 {
        self.game().score()
    }

    fn music(&self) -> Music {
        let game = self.game();
        jukebox::music_of(game.land())
            .layered(game.combo().multiplier().into(), [2, 3, 4])
            .paced(game.tempo().factor())
            .urgent(game.hearts() == 1 || game.seconds_left() <= LOW_CLOCK)
            .with_boss(game.stance().is_some())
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

impl Playable for JourneyCabinet {
    fn control(&mut self, control: Control, lag: Duration) {
        if let Some(at) = self.reticle.press_of(control, self.game().field()) {
            self.timeline.apply(Input::Press(Press { at, lag_ms: pointer::lag_ms(lag, self.timeline.until(1)) }));
        }
    }

    fn release_controls(&mut self) {
        self.reticle.release();
    }

    fn progress(&self) -> Progress {
        let game = self.game();
        let goals = game.goals();
        let percent = goals.iter().map(|goal| 100 * goal.value / goal.target).sum::<u32>() / goals.len() as u32;
        let stage = Some(StageProgress { stars: game.stars(), percent });
        Progress { outcome: game.outcome(), continues: game.continues(), stage, ..Progress::default() }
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

    /// Only of the emoji that the album has.
    fn counts(&self) -> RunCounts {
        let counted = self.game().caught().filter(|&(caught, _)| Emoji::all().any(|emoji| emoji.character() == caught));
        counted.map(|(emoji, count)| (emoji, count.into())).collect()
    }

    fn as_continuable(&mut self) -> Option<&mut dyn Continuable> {
        Some(self)
    }
}

impl Continuable for JourneyCabinet {
    fn continue_run(&mut self) {
        self.timeline.apply(Input::Continue);
        self.redraw();
    }
}
