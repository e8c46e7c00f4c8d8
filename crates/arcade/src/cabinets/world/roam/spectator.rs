use std::time::Duration;

use games::world::SECOND;
use games::world::roam::{Event, Map, Tuning, World};
use games::{Game, Seed, Tick};
use net::protocol::INTERVAL;
use net::roam::{Picture, Playout};
use replay::Replay;
use replay::world::Playback;
use synth::{Music, Sound};

use super::scene::{Land, RoamScene};
use super::sounds;
use crate::cabinets::capabilities::Cabinet;
use crate::cabinets::scene::Scene;

/// A longer step is a seek, and nothing on the way is prepared for drawing.
const LONGEST_STEP: Tick = 2 * SECOND;

/// Plays one life of Roam back.
pub struct Spectator {
    playback: Playback,
    seed: Seed,
    tuning: &'static Tuning,
    playout: Playout,
    ticks: Tick,
    elapsed: Duration,
    events: Vec<Event>,
    aspect: f64,
    has_sent_land: bool,
}

impl Spectator {
    pub fn new(replay: &Replay) -> Option<Self> {
        let (header, playback) = (replay.header(), Playback::new(replay.header(), replay.tape())?);
        Some(Self {
            playout: playout(&playback),
            playback,
            seed: header.run.seed,
            tuning: World::rules(header.run.rules)?,
            ticks: header.ticks,
            elapsed: Duration::ZERO,
            events: Vec::new(),
            aspect: 1.0,
            has_sent_land: false,
        })
    }
}

fn playout(playback: &Playback) -> Playout {
    Playout::new(playback.snapshot(), if playback.is_online() { INTERVAL } else { 1 })
}

impl Cabinet for Spectator {
    fn advance(&mut self, span: Duration) {
        let in_ticks = |time: Duration| (time.as_micros() as u64 * u64::from(SECOND)) as f64 / 1e6;
        let (mut at, end) = (in_ticks(self.elapsed), in_ticks(self.elapsed + span).min(self.ticks.into()));
        self.elapsed += span;
        let is_seek = end - at > LONGEST_STEP.into();
        for played in at as Tick..end as Tick {
            let has_changed = self.playback.step(&mut self.events);
            if is_seek {
                self.events.clear();
                continue;
            }
            self.playout.pass(f64::from(played + 1) - std::mem::replace(&mut at, (played + 1).into()));
            if has_changed {
                self.playout.push(self.playback.snapshot());
            }
        }
        if is_seek {
            (self.playout, at) = (playout(&self.playback), end.floor());
        }
        self.playout.pass((end - at).max(0.0));
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        let picture = Picture::of(&self.playout, self.tuning);
        let mut scene =
            RoamScene::new(picture, self.playback.seat(), None, self.aspect, std::mem::take(&mut self.events));
        if !std::mem::replace(&mut self.has_sent_land, true) {
            scene.land = Some(Land::new(&Map::new(self.tuning, self.seed), self.seed));
        }
        sounds.extend(sounds::of(&scene));
        Scene::WorldRoam(Box::new(scene))
    }

    fn score(&self) -> u64 {
        self.playout.newest().statuses[self.playback.seat().index()].score.into()
    }

    fn music(&self) -> Music {
        sounds::music(self.playout.newest().statuses[self.playback.seat().index()])
    }

    fn resize(&mut self, aspect: f64) {
        self.aspect = aspect;
    }

    fn redraw(&mut self) {
        self.has_sent_land = false;
    }
}
