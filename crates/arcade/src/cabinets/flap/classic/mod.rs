pub mod scene;

use games::Game;
use games::flap::classic::{Event, Flap};
use games::flap::{State, WIDTH};
use synth::{Music, Sound, Tune};

use self::scene::FlapClassicScene;
use super::cabinet::{Attempt, FlapCabinet, Presenter};
use super::flight::{BirdView, FlightView, heights};
use crate::cabinets::capabilities::RunCounts;
use crate::cabinets::declaration::Declaration;
use crate::cabinets::scene::Scene;
use crate::cabinets::timeline::Timeline;

pub(super) static DECLARATION: Declaration = Declaration::of::<FlapCabinet<ClassicPresenter>>(["🐤", " flap", " лети"]);

#[derive(Default)]
struct ClassicPresenter {
    /// In ticks.
    scrolled: f64,
}

impl Presenter for ClassicPresenter {
    type Rules = Flap;

    fn scroll(&mut self, attempt: &Attempt<Flap>, ticks: f64) {
        if attempt.timeline.game().state == State::Flying {
            self.scrolled += ticks;
        }
    }

    fn present(&self, attempt: &mut Attempt<Flap>, sounds: &mut Vec<Sound>) -> Scene {
        let Attempt { timeline, ghost, is_daily, has_hit_pipe, .. } = attempt;
        // A daily has medals of its own, of the same metals but for other scores. So it shows only those.
        let shows_medals = !*is_daily;
        let mut events = timeline.take_events();
        events.retain(|event| shows_medals || !matches!(event, Event::Earned { .. }));
        *has_hit_pipe |= events.contains(&Event::Fell);
        sounds.extend(events.iter().map(sound));
        let tuning = timeline.game().tuning;
        let behind = |ghost| (ticks_flown(timeline) - ticks_flown(ghost)) * heights(tuning.scroll);
        let flight = FlightView {
            width: heights(WIDTH),
            ground: heights(tuning.ground),
            distance: self.scrolled * heights(tuning.scroll),
            bird: bird(timeline),
            has_hit_pipe: *has_hit_pipe,
            ghost: ghost.as_ref().and_then(|ghost| bird(ghost).left_behind(behind(ghost))),
        };
        let scene = FlapClassicScene::new(timeline.game(), flight, timeline.fraction(), events, shows_medals);
        Scene::FlapClassic(Box::new(scene))
    }

    fn music(game: &Flap) -> Music {
        Music::new(Tune::Flap).layered(game.score(), [3, 10, 20])
    }

    fn counts(game: &Flap) -> RunCounts {
        game.medal().map(|medal| (medal.name(), 1)).into_iter().collect()
    }
}

fn bird(timeline: &Timeline<Flap>) -> BirdView {
    let (game, tuning) = (timeline.game(), timeline.game().tuning);
    BirdView::new((tuning.bird_x, tuning.radius), [game.bird, game.next_bird()], timeline.fraction(), game.state)
}

fn ticks_flown(timeline: &Timeline<Flap>) -> f64 {
    f64::from(timeline.run().tick()) + timeline.fraction()
}

fn sound(event: &Event) -> Sound {
    match event {
        Event::Flapped => Sound::Flap,
        Event::Scored => Sound::Point,
        Event::Earned { .. } => Sound::Medal,
        Event::Hit => Sound::Hit,
        Event::Fell => Sound::Fall,
    }
}
