mod scene;

use std::time::Duration;

use games::flap::trek::{Event, Trek, Twist};
use games::flap::{self, HEIGHT, State, WIDTH};
use games::{Fingerprint, Game};
use goals::Feats;
use replay::Replay;
pub use scene::TrekScene;
use synth::{Music, Sound, Tune};

use super::race::Race;
use super::scene::{BirdView, FlapScene, heights};
use crate::Control;
use crate::cabinets::timeline::Timeline;
use crate::cabinets::{Cabinet, Playable, Progress, ReplayData, RunCounts, Scene, Setup};

pub(super) struct TrekCabinet {
    race: Race<Trek>,
    /// How far the scenery moved before the first flap.
    hovered: f64,
}

impl TrekCabinet {
    #[inline(never)]
    pub fn new(setup: Setup) -> Self {
        Self { race: Race::new(setup), hovered: 0.0 }
    }

    #[inline(never)]
    pub fn playback(replay: &Replay) -> Option<Self> {
        Some(Self { race: Race::playback(replay)?, hovered: 0.0 })
    }
}

impl Cabinet for TrekCabinet {
    fn advance(&mut self, span: Duration) {
        if !self.race.has_begun {
            let ticks = span.as_secs_f64() * f64::from(Trek::TICKS_PER_SECOND);
            self.hovered += ticks * heights(self.race.game().course().scroll());
        }
        self.race.advance(span);
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        let events = self.race.timeline.take_events();
        sounds.extend(events.iter().filter_map(sound));
        let Race { timeline, ghost, .. } = &self.race;
        Scene::Flap(FlapScene {
            width: heights(WIDTH),
            ground: heights(self.race.game().tuning().ground),
            distance: self.hovered + distance(timeline),
            bird: bird(timeline),
            ghost: ghost.as_ref().and_then(|ghost| bird(ghost).left_behind(distance(timeline) - distance(ghost))),
            pipe_width: 0.0,
            pipes: Vec::new(),
            medal: None,
            next_medal_at: None,
            events: events.iter().filter_map(as_in_classic).collect(),
            trek: Some(Box::new(TrekScene::new(self.race.game(), slid(timeline), events))),
        })
    }

    fn score(&self) -> u64 {
        self.race.game().score()
    }

    /// The band grows with the trek, hurries in the wind, floats on the moon and hushes in the dark.
    fn music(&self) -> Music {
        let stretch = self.race.game().course().stretch();
        let has = |twist| stretch.twists.has(twist);
        let pace = match (has(Twist::Wind), has(Twist::Moon)) {
            (true, _) => 2.0,
            (_, true) => 0.5,
            _ => 1.0,
        };
        let progress = if has(Twist::Dark) { 0 } else { stretch.number.into() };
        Music::new(Tune::Flap).layered(progress, [2, 4, 6]).paced(pace)
    }
}

impl Playable for TrekCabinet {
    fn control(&mut self, control: Control, _lag: Duration) {
        self.race.control(control);
    }

    fn progress(&self) -> Progress {
        self.race.progress()
    }

    fn fingerprint(&self) -> Fingerprint {
        self.race.timeline.run().fingerprint()
    }

    fn replay_data(&self) -> ReplayData {
        self.race.timeline.replay_data()
    }

    fn feats(&mut self) -> Feats {
        self.race.timeline.feats()
    }

    /// One for each twist that the run has met.
    fn counts(&self) -> RunCounts {
        let game = self.race.game();
        let is_met = |&twist: &Twist| game.course().route().iter().any(|twists| twists.has(twist));
        game.tuning().twists().filter(is_met).map(|twist| (twist.name(), 1)).collect()
    }
}

fn bird(timeline: &Timeline<Trek>) -> BirdView {
    let game = timeline.run().game();
    let tuning = game.tuning();
    BirdView::new((tuning.bird_x, tuning.radius), [game.bird(), game.next_bird()], timeline.fraction(), game.state())
}

/// How far the course has moved since the last tick.
fn slid(timeline: &Timeline<Trek>) -> i32 {
    let game = timeline.run().game();
    if game.state() == State::Flying { (timeline.fraction() * f64::from(game.course().scroll())) as i32 } else { 0 }
}

fn distance(timeline: &Timeline<Trek>) -> f64 {
    (timeline.run().game().course().distance() + i64::from(slid(timeline))) as f64 / f64::from(HEIGHT)
}

fn as_in_classic(event: &Event) -> Option<flap::classic::Event> {
    match event {
        Event::Flapped => Some(flap::classic::Event::Flapped),
        Event::PipePassed => Some(flap::classic::Event::Scored),
        Event::Hit => Some(flap::classic::Event::Hit),
        Event::Fell => Some(flap::classic::Event::Fell),
        _ => None,
    }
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
        _ => None,
    }
}
