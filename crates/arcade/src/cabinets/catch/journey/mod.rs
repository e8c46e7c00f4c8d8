pub mod boss;
pub(crate) mod brief;
mod forecast;
mod guide;
pub mod preview;
pub mod scene;
mod sounds;

use std::time::Duration;

use games::catch::journey::made::Name;
use games::catch::journey::{Guise, Input, Journey, Meter};
use games::catch::{Aspect, Emoji, Field, Point, Press, Slide};
use games::{Game, Tick};
use parts::{CatchJourneyMade, Part};
use replay::Replay;
use replay::made::Tape;
use synth::{Music, Sound};

use self::forecast::Forecast;
use self::scene::JourneyScene;
use self::sounds::Sounds;
use super::cabinet::CatchCabinet;
use super::presenter::Presenter;
use super::reticle::ReticleView;
use crate::cabinets::capabilities::{Progress, RunCounts, StageProgress};
use crate::cabinets::declaration::{Declaration, Setup};
use crate::cabinets::scene::Scene;
use crate::cabinets::timeline::Timeline;
use crate::jukebox;

pub(super) static DECLARATION: Declaration =
    Declaration::of::<CatchCabinet<JourneyPresenter>>(["🗺", " journey", "· путь"]);

/// The music turns urgent with this many seconds left, or one heart.
const LOW_CLOCK: u32 = 10;
/// How long a clear is celebrated, in real time. A boss needs longer to fall.
const PEAK: Duration = Duration::from_millis(1400);
const BOSS_PEAK: Duration = Duration::from_millis(2200);

#[derive(Default)]
struct JourneyPresenter {
    forecast: Forecast,
    sounds: Sounds,
    /// What is left of the celebration, in game time. A replay has none.
    peak: Duration,
    /// Only a made stage has one.
    name: Option<Name>,
    /// What a made stage's tape begins with.
    prologue: Vec<u8>,
}

impl Presenter for JourneyPresenter {
    type Rules = Journey;

    const PRESS: fn(Press) -> Input = Input::Press;
    const RESIZE: fn(Aspect) -> Input = Input::Resize;
    const CONTINUE: Option<Input> = Some(Input::Continue);

    fn new(Setup { run, speed, trial, .. }: Setup) -> Self {
        let health = match trial {
            Some(trial) => trial.made().stage.boss_health(),
            None => Journey::RULES[usize::from(run.rules) - 1].stage(run.seed).boss_health(),
        };
        Self {
            peak: if health > 0 { BOSS_PEAK } else { PEAK } * speed.into() / 100,
            name: trial.map(|trial| trial.made().name),
            prologue: trial.map_or(Vec::new(), |trial| CatchJourneyMade.run(|| trial.prologue())),
            ..Self::default()
        }
    }

    fn timeline(Setup { run, trial, .. }: Setup) -> Timeline<Journey> {
        trial.map_or_else(|| Timeline::new(run), |trial| CatchJourneyMade.run(|| Timeline::of(trial.start())))
    }

    fn playback(replay: &Replay) -> Option<(Timeline<Journey>, Self)> {
        if !replay.header().run.mode.is_made() {
            return Some((Timeline::playback(replay)?, Self::default()));
        }
        CatchJourneyMade.run(|| {
            let Tape { trial, recording } = Tape::read(replay.header(), replay.tape()).ok()?;
            let timeline = Timeline::of(trial.start()).following(recording.into(), replay.header().ticks);
            Some((timeline, Self { name: Some(trial.made().name), ..Self::default() }))
        })
    }

    fn tape(&self, inputs: Vec<u8>) -> Vec<u8> {
        [&self.prologue[..], &inputs].concat()
    }

    fn field(game: &Journey) -> Field {
        game.field
    }

    fn ticks_to_next_event(&self, game: &Journey) -> Tick {
        game.ticks_to_next_event()
    }

    /// Only what the player can see. The reticle stays on a boss that is guarding itself.
    fn mounts(timeline: &Timeline<Journey>) -> impl Iterator<Item = (Point, i32)> {
        let (game, now) = (timeline.game(), forecast::travel(timeline) as i32);
        let mounts = game.flying().filter(|flight| {
            let look = game.look(flight);
            game.is_in_sight(flight)
                && (look.is_worth_a_press() || matches!(look.guise, Guise::Boss(it) if it.stings()))
        });
        mounts.map(move |flight| (flight.centre(game.field, now), flight.radius))
    }

    fn present(
        &mut self,
        timeline: &mut Timeline<Journey>,
        reticle: Option<ReticleView>,
        sounds: &mut Vec<Sound>,
    ) -> Scene {
        let events = timeline.take_events();
        self.sounds.hear(timeline.game(), &events, sounds);
        let sky = self.forecast.sky(timeline, &events, reticle);
        Scene::CatchJourney(Box::new(JourneyScene::new(timeline.game(), self.name, sky, events)))
    }

    fn redraw(&mut self) {
        self.forecast = Forecast::default();
    }

    fn music(game: &Journey) -> Music {
        jukebox::music_of(game.land())
            .layered(game.combo.multiplier().into(), [2, 3, 4])
            .paced(game.tempo().factor())
            .urgent(game.hearts == 1 || game.seconds_left() <= LOW_CLOCK)
            .with_boss(game.stance().is_some())
    }

    fn progress(game: &Journey) -> Progress {
        let Meter { value, marks, stars } = game.meter();
        let percent = marks.first().map_or(0, |&least| 100 * value.min(least) / least);
        let stage = Some(StageProgress { stars: stars.max(game.stars()), percent });
        Progress { outcome: game.outcome(), continues: game.continues, stage, ..Progress::default() }
    }

    /// A slide through empty sky changes nothing, so leaving it out keeps the replay small.
    fn slide(game: &Journey, from: Point, Press { at: to, lag_ms }: Press) -> Option<Input> {
        let slide = Slide { from, to, lag_ms };
        (game.outcome().is_none() && game.would_take(slide)).then_some(Input::Slide(slide))
    }

    fn peak_left(&self, game: &Journey) -> Option<Duration> {
        Some(self.peak).filter(|left| game.stars() > 0 && !left.is_zero())
    }

    fn pass_peak(&mut self, span: Duration) {
        self.peak = self.peak.saturating_sub(span);
    }

    /// Only of the emoji that the album has.
    fn counts(game: &Journey) -> RunCounts {
        let counted = game.caught().filter(|&(caught, _)| Emoji::all().any(|emoji| emoji.character() == caught));
        counted.map(|(emoji, count)| (emoji, count.into())).collect()
    }
}
