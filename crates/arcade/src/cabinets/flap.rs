use std::time::Duration;

use games::flap::{Event, Flap, HEIGHT, Input, Medal, State, WIDTH};
use games::{Fingerprint, Game};
use goals::Feats;
use replay::Replay;
use serde::Serialize;
use synth::{Music, Sound, Tune};
use ts_rs::TS;

use super::timeline::Timeline;
use super::{Cabinet, Playable, Progress, ReplayData, RunCounts, Scene, Setup};

use crate::Control;

/// Lengths are in heights of the world, from its top left. Positions are for this very moment, between two ticks.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FlapScene {
    pub width: f64,
    pub ground: f64,
    /// How far the scenery has scrolled.
    pub distance: f64,
    pub bird: BirdView,
    /// The bird of the run that is being raced, until it has fallen out of sight behind.
    pub ghost: Option<BirdView>,
    pub pipe_width: f64,
    /// Only those that have come over the right edge, however wide the screen is.
    pub pipes: Vec<PipeView>,
    pub medal: Option<Medal>,
    pub next_medal_at: Option<u64>,
    pub events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BirdView {
    pub x: f64,
    pub y: f64,
    /// Of its hit circle.
    pub radius: f64,
    /// Downward, a second.
    pub speed: f64,
    pub has_crashed: bool,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PipeView {
    pub x: f64,
    pub gap_top: f64,
    pub gap_bottom: f64,
}

fn heights(units: i32) -> f64 {
    f64::from(units) / f64::from(HEIGHT)
}

impl BirdView {
    /// Drawn toward the coming tick rather than from the last one, so that a flap shows in the very next frame.
    fn of(timeline: &Timeline<Flap>) -> Self {
        let game = timeline.run().game();
        let (bird, tuning) = (game.bird(), game.tuning());
        Self {
            x: heights(tuning.bird_x),
            y: heights(bird.y) + timeline.fraction() * heights(bird.after_tick(tuning).y - bird.y),
            radius: heights(tuning.radius),
            speed: heights(bird.speed) * f64::from(Flap::TICKS_PER_SECOND),
            has_crashed: game.state() != State::Flying,
        }
    }
}

pub(crate) struct FlapCabinet {
    timeline: Timeline<Flap>,
    ghost: Option<Timeline<Flap>>,
    /// The run begins with its first flap. Until then only the scenery moves.
    has_begun: bool,
    /// In ticks.
    scrolled: f64,
}

impl FlapCabinet {
    #[inline(never)]
    pub fn new(setup: Setup) -> Self {
        let ghost = setup.ghost.and_then(Timeline::playback);
        Self { timeline: Timeline::new(setup.run), ghost, has_begun: false, scrolled: 0.0 }
    }

    #[inline(never)]
    pub fn playback(replay: &Replay) -> Option<Self> {
        Some(Self { timeline: Timeline::playback(replay)?, ghost: None, has_begun: true, scrolled: 0.0 })
    }

    fn game(&self) -> &Flap {
        self.timeline.run().game()
    }

    /// Once it has crashed, the scenery carries it away.
    fn ghost(&self) -> Option<BirdView> {
        let ghost = self.ghost.as_ref()?;
        let behind = f64::from(self.timeline.run().tick()) + self.timeline.fraction()
            - f64::from(ghost.run().tick())
            - ghost.fraction();
        let mut bird = BirdView::of(ghost);
        bird.x -= behind.max(0.0) * heights(self.game().tuning().scroll);
        (bird.x > -2.0).then_some(bird)
    }

    fn scene(&self, events: Vec<Event>) -> FlapScene {
        let (game, tuning) = (self.game(), self.game().tuning());
        let ahead = self.timeline.fraction();
        let slid = if game.state() == State::Flying { ahead * heights(tuning.scroll) } else { 0.0 };
        let pipes = game.pipes().iter().map(|pipe| PipeView {
            x: heights(pipe.x) - slid,
            gap_top: heights(pipe.gap_top),
            gap_bottom: heights(pipe.gap_top + tuning.gap),
        });
        FlapScene {
            width: heights(WIDTH),
            ground: heights(tuning.ground),
            distance: self.scrolled * heights(tuning.scroll),
            bird: BirdView::of(&self.timeline),
            ghost: self.ghost(),
            pipe_width: heights(tuning.pipe_width),
            pipes: pipes.filter(|pipe| pipe.x < heights(WIDTH)).collect(),
            medal: game.medal(),
            next_medal_at: Medal::ALL.map(Medal::least_score).into_iter().find(|&least| least > game.score()),
            events,
        }
    }
}

impl Cabinet for FlapCabinet {
    fn advance(&mut self, span: Duration) {
        if self.game().state() == State::Flying {
            self.scrolled += span.as_secs_f64() * f64::from(Flap::TICKS_PER_SECOND);
        }
        if self.has_begun {
            for timeline in std::iter::once(&mut self.timeline).chain(&mut self.ghost) {
                timeline.advance(span);
            }
        }
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        let events = self.timeline.take_events();
        sounds.extend(events.iter().map(|event| match event {
            Event::Flapped => Sound::Flap,
            Event::Scored => Sound::Point,
            Event::Earned { .. } => Sound::Medal,
            Event::Hit => Sound::Hit,
            Event::Fell => Sound::Fall,
        }));
        Scene::Flap(self.scene(events))
    }

    fn score(&self) -> u64 {
        self.game().score()
    }

    fn music(&self) -> Music {
        Music::new(Tune::Flap).layered(self.score(), [3, 10, 20])
    }
}

impl Playable for FlapCabinet {
    fn control(&mut self, control: Control, _lag: Duration) {
        if let Control::Primary = control {
            self.has_begun = true;
            self.timeline.apply(Input::Flap);
        }
    }

    fn progress(&self) -> Progress {
        Progress { is_waiting: !self.has_begun, outcome: self.game().outcome(), ..Progress::default() }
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
        self.game().medal().map(|medal| (medal.name(), 1)).into_iter().collect()
    }
}
