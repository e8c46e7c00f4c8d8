pub mod course;
pub mod race;
pub mod scene;

use games::flap::trek::{Event, Trek, Twist};
use games::flap::{State, WIDTH};
use synth::{Music, Sound};

use self::scene::TrekScene;
use super::cabinet::{Attempt, FlapCabinet, Presenter};
use super::flight::{BirdView, FlightView, heights};
use crate::cabinets::capabilities::RunCounts;
use crate::cabinets::declaration::Declaration;
use crate::cabinets::scene::Scene;
use crate::cabinets::timeline::Timeline;

pub(super) static DECLARATION: Declaration = Declaration::of::<FlapCabinet<TrekPresenter>>(["🧭", " trek", "· перел"]);

#[derive(Default)]
struct TrekPresenter {
    /// How far the scenery moved before the first flap.
    hovered: f64,
}

impl Presenter for TrekPresenter {
    type Rules = Trek;

    fn scroll(&mut self, attempt: &Attempt<Trek>, ticks: f64) {
        if !attempt.has_begun {
            self.hovered += ticks * heights(attempt.timeline.game().course.scroll);
        }
    }

    fn present(
        &self,
        Attempt { timeline, ghost, has_hit_pipe, .. }: &mut Attempt<Trek>,
        sounds: &mut Vec<Sound>,
    ) -> Scene {
        let events = timeline.take_events();
        *has_hit_pipe |= events.contains(&Event::Fell);
        sounds.extend(events.iter().filter_map(sound));
        let flight = FlightView {
            width: heights(WIDTH),
            ground: heights(timeline.game().tuning.ground),
            distance: self.hovered + distance(timeline),
            bird: bird(timeline),
            has_hit_pipe: *has_hit_pipe,
            ghost: ghost.as_ref().and_then(|ghost| bird(ghost).left_behind(distance(timeline) - distance(ghost))),
        };
        Scene::FlapTrek(Box::new(TrekScene::new(timeline.game(), flight, slid(timeline), events)))
    }

    fn music(game: &Trek) -> Music {
        course::music(game.course.stretch)
    }

    /// One for each twist that the run has met.
    fn counts(game: &Trek) -> RunCounts {
        let is_met = |&twist: &Twist| game.course.route.iter().any(|twists| twists.has(twist));
        game.tuning.twists().filter(is_met).map(|twist| (twist.name(), 1)).collect()
    }
}

fn bird(timeline: &Timeline<Trek>) -> BirdView {
    let game = timeline.game();
    let (flier, next) = (game.flier, game.flier.next_bird(&game.course));
    BirdView::new((flier.x, game.tuning.radius), [flier.bird, next], timeline.fraction(), flier.state)
}

/// How far the course has moved since the last tick.
fn slid(timeline: &Timeline<Trek>) -> i32 {
    let game = timeline.game();
    if game.flier.state == State::Flying { (timeline.fraction() * f64::from(game.course.scroll)) as i32 } else { 0 }
}

fn distance(timeline: &Timeline<Trek>) -> f64 {
    course::distance(&timeline.game().course, slid(timeline))
}

fn sound(event: &Event) -> Option<Sound> {
    match *event {
        Event::Flapped => Some(Sound::Flap),
        Event::PipePassed => Some(Sound::Point),
        Event::StarTaken { streak } => Some(Sound::Star(u8::try_from(streak - 1).unwrap_or(u8::MAX))),
        Event::ShieldTaken => Some(Sound::Medal),
        Event::ShieldSpent => Some(Sound::Shatter),
        Event::StretchAnnounced => Some(Sound::LevelUp),
        Event::StretchEntered { .. } => Some(Sound::Whoosh),
        Event::Hit => Some(Sound::Hit),
        Event::Fell => Some(Sound::Fall),
        Event::StarMissed => None,
    }
}
