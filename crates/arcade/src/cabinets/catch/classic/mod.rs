mod forecast;
pub mod hints;
pub mod scene;
mod spawn_sounds;

use games::catch::classic::{Catch, Event, Input};
use games::catch::{Aspect, Field, Kind, Land, Point, Press};
use games::{Game, Tick};
use synth::{Music, Sound};

use self::forecast::Forecast;
use self::scene::CatchClassicScene;
use self::spawn_sounds::SpawnSounds;
use super::cabinet::CatchCabinet;
use super::presenter::Presenter;
use super::reticle::ReticleView;
use crate::cabinets::capabilities::{Progress, RunCounts};
use crate::cabinets::declaration::{Declaration, Setup};
use crate::cabinets::scene::Scene;
use crate::cabinets::timeline::Timeline;
use crate::jukebox;

pub(super) static DECLARATION: Declaration =
    Declaration::of::<CatchCabinet<ClassicPresenter>>(["🍓", ": catch", ": лови"]);

/// A bar below this many points is heard in the music. A level starts at 35.
const LOW_BAR: u32 = 20;

#[derive(Default)]
struct ClassicPresenter {
    teach: bool,
    forecast: Forecast,
    spawn_sounds: SpawnSounds,
}

impl Presenter for ClassicPresenter {
    type Rules = Catch;

    const PRESS: fn(Press) -> Input = Input::Press;
    const RESIZE: fn(Aspect) -> Input = Input::Resize;
    const CONTINUE: Option<Input> = Some(Input::Continue);

    fn new(setup: Setup) -> Self {
        Self { teach: setup.teach, spawn_sounds: SpawnSounds::at(setup.speed), ..Self::default() }
    }

    fn field(game: &Catch) -> Field {
        game.field
    }

    /// A crowded sky has twenty events a second. The page sleeps through those that it has been told of, unless the bar
    /// is low, when its colour must be prompt.
    fn ticks_to_next_event(&self, game: &Catch) -> Tick {
        let may_sleep = game.bar.whole_points() >= LOW_BAR && self.spawn_sounds.can_be_ahead();
        let foretold = self.forecast.lasts_until(game).filter(|_| may_sleep);
        let sleep = foretold.map_or(0, |time| game.ticks_until(time).min(game.ticks_to_next_change_of_pace()));
        sleep.max(game.ticks_to_next_event())
    }

    fn mounts(timeline: &Timeline<Catch>) -> impl Iterator<Item = (Point, i32)> {
        let game = timeline.game();
        let now = game.travel() + game.tempo().over_ms(timeline.since_tick().as_millis() as u32);
        let wanted = game.flying().filter(|flight| flight.emoji.kind() != Kind::Bad);
        wanted.map(move |flight| (flight.centre(game.field, now), flight.radius))
    }

    fn present(
        &mut self,
        timeline: &mut Timeline<Catch>,
        reticle: Option<ReticleView>,
        sounds: &mut Vec<Sound>,
    ) -> Scene {
        let events = timeline.take_events();
        sounds.extend(events.iter().filter_map(sound));
        let sky = self.forecast.sky(timeline, &events, reticle);
        self.spawn_sounds.add(self.forecast.flights(), timeline, self.ticks_to_next_event(timeline.game()), sounds);
        Scene::CatchClassic(Box::new(CatchClassicScene::new(timeline.game(), sky, &events, self.teach)))
    }

    fn redraw(&mut self) {
        self.forecast = Forecast::default();
    }

    /// Each land builds up again, and the victory lap has everything.
    fn music(game: &Catch) -> Music {
        let level = game.level;
        let step =
            if level == game.last_level() { Land::LENGTH } else { (u32::from(level.number()) - 1) % Land::LENGTH };
        jukebox::music_of(Land::of_level(level))
            .layered(step.into(), [1, 3, 6])
            .paced(game.tempo().factor())
            .urgent(game.bar.whole_points() < LOW_BAR)
    }

    fn progress(game: &Catch) -> Progress {
        let has_taught = game.level.number() > hints::LAST_LEVEL;
        Progress { outcome: game.outcome(), continues: game.continues, has_taught, ..Progress::default() }
    }

    fn counts(game: &Catch) -> RunCounts {
        game.caught().map(|(emoji, count)| (emoji.character(), count.into())).collect()
    }
}

fn sound(event: &Event) -> Option<Sound> {
    match *event {
        Event::Spawned { .. } | Event::Vaporised { .. } => None,
        Event::Caught { .. } => Some(Sound::Catch),
        Event::Stung { .. } => Some(Sound::BadCatch),
        Event::Collected { .. } => Some(Sound::Bonus),
        Event::Missed { .. } => Some(Sound::Miss),
        Event::LevelUp => Some(Sound::LevelUp),
    }
}
