use std::time::Duration;

use games::flap::classic::{Event, Flap, Medal};
use games::flap::{State, WIDTH};
use games::{Fingerprint, Game};
use goals::Feats;
use replay::Replay;
use synth::{Music, Sound, Tune};

use super::race::Race;
use super::scene::{BirdView, FlapScene, PipeView, heights};
use crate::Control;
use crate::cabinets::timeline::Timeline;
use crate::cabinets::{Cabinet, Playable, Progress, ReplayData, RunCounts, Scene, Setup};

pub(super) struct FlapCabinet {
    race: Race<Flap>,
    /// In ticks.
    scrolled: f64,
}

impl FlapCabinet {
    #[inline(never)]
    pub fn new(setup: Setup) -> Self {
        Self { race: Race::new(setup), scrolled: 0.0 }
    }

    #[inline(never)]
    pub fn playback(replay: &Replay) -> Option<Self> {
        Some(Self { race: Race::playback(replay)?, scrolled: 0.0 })
    }

    fn game(&self) -> &Flap {
        self.race.game()
    }

    fn ghost(&self) -> Option<BirdView> {
        let ghost = self.race.ghost.as_ref()?;
        let behind = f64::from(self.race.timeline.run().tick()) + self.race.timeline.fraction()
            - f64::from(ghost.run().tick())
            - ghost.fraction();
        bird(ghost).left_behind(behind * heights(self.game().tuning().scroll))
    }

    fn scene(&self, events: Vec<Event>) -> FlapScene {
        let (game, tuning) = (self.game(), self.game().tuning());
        let ahead = self.race.timeline.fraction();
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
            bird: bird(&self.race.timeline),
            ghost: self.ghost(),
            pipe_width: heights(tuning.pipe_width),
            pipes: pipes.filter(|pipe| pipe.x < heights(WIDTH)).collect(),
            medal: game.medal(),
            next_medal_at: Medal::ALL.map(Medal::least_score).into_iter().find(|&least| least > game.score()),
            events,
            trek: None,
        }
    }
}

impl Cabinet for FlapCabinet {
    fn advance(&mut self, span: Duration) {
        if self.game().state() == State::Flying {
            self.scrolled += span.as_secs_f64() * f64::from(Flap::TICKS_PER_SECOND);
        }
        self.race.advance(span);
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        let events = self.race.timeline.take_events();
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

    fn counts(&self) -> RunCounts {
        self.game().medal().map(|medal| (medal.name(), 1)).into_iter().collect()
    }
}

fn bird(timeline: &Timeline<Flap>) -> BirdView {
    let game = timeline.run().game();
    let (bird, tuning) = (game.bird(), game.tuning());
    BirdView::new((tuning.bird_x, tuning.radius), [bird, game.next_bird()], timeline.fraction(), game.state())
}
