use std::time::Duration;

use games::world::{Event, Input, Map, SECOND, Seat, Snapshot, Tuning, World};
use games::{Fingerprint, Game, Outcome, Seed, Tick};
use net::protocol::{INTERVAL, Update, decode};
use net::{Picture, Playout};

use super::scene::{Land, WorldScene};
use super::sounds;
use crate::Cue;
use crate::cabinets::{Cabinet, Scene};
use crate::replay::{Replay, Script};

/// A longer step is a seek, and nothing on the way is prepared for drawing.
const LONGEST_STEP: Tick = 2 * SECOND;

enum Source {
    Inputs {
        world: Box<World>,
        script: Script<Input>,
    },
    /// The updates are held last first.
    Snapshots {
        snapshot: Box<Snapshot>,
        updates: Vec<Update>,
    },
}

/// Plays one life of World back.
pub struct Spectator {
    source: Source,
    seat: Seat,
    seed: Seed,
    tuning: &'static Tuning,
    playout: Playout,
    /// The room's tick when the recording starts.
    start: Tick,
    ticks: Tick,
    elapsed: Duration,
    events: Vec<Event>,
    aspect: f64,
    has_sent_land: bool,
}

impl Source {
    /// Plays the tick after `played`. Returns whether that changed anything.
    fn step(&mut self, start: Tick, played: Tick, events: &mut Vec<Event>) -> bool {
        match self {
            Self::Inputs { world, script } => {
                while let Some((_, input)) = script.due(played) {
                    world.apply(input, events);
                }
                world.step(events);
                true
            }
            Self::Snapshots { snapshot, updates } => {
                let before = updates.len();
                while let Some(mut update) =
                    updates.pop_if(|next| next.delta.tick().saturating_sub(start) <= played + 1)
                {
                    update.delta.apply(snapshot);
                    events.append(&mut update.events);
                }
                updates.len() < before
            }
        }
    }

    fn snapshot(&self) -> Snapshot {
        match self {
            Self::Inputs { world, .. } => world.snapshot(),
            Self::Snapshots { snapshot, .. } => (**snapshot).clone(),
        }
    }

    fn playout(&self) -> Playout {
        Playout::new(self.snapshot(), if let Self::Inputs { .. } = self { 1 } else { INTERVAL })
    }
}

impl Spectator {
    pub fn new(Replay { label, tape }: &Replay) -> Option<Self> {
        let (seat, source) = if label.fingerprint.is_some() {
            let (world, inputs): (World, _) = decode(tape)?;
            let world = Box::new(world.restored(label.rules, label.seed)?);
            (Seat::FIRST, Source::Inputs { world, script: Script::from_gaps(inputs, label.ticks)? })
        } else {
            let (seat, snapshot, mut updates): (_, _, Vec<Update>) = decode(tape)?;
            updates.reverse();
            (seat, Source::Snapshots { snapshot, updates })
        };
        let playout = source.playout();
        Some(Self {
            start: playout.newest().tick,
            ticks: label.ticks,
            elapsed: Duration::ZERO,
            tuning: World::rules(label.rules)?,
            seed: label.seed,
            events: Vec::new(),
            aspect: 1.0,
            has_sent_land: false,
            source,
            seat,
            playout,
        })
    }
}

impl Cabinet for Spectator {
    fn advance(&mut self, span: Duration) {
        let in_ticks = |time: Duration| (time.as_micros() as u64 * u64::from(SECOND)) as f64 / 1e6;
        let (mut at, end) = (in_ticks(self.elapsed), in_ticks(self.elapsed + span).min(self.ticks.into()));
        self.elapsed += span;
        let is_seek = end - at > LONGEST_STEP.into();
        for played in at as Tick..end as Tick {
            let has_changed = self.source.step(self.start, played, &mut self.events);
            if is_seek {
                self.events.clear();
                continue;
            }
            self.playout.pass(f64::from(played + 1) - std::mem::replace(&mut at, (played + 1).into()));
            if has_changed {
                self.playout.push(self.source.snapshot());
            }
        }
        if is_seek {
            (self.playout, at) = (self.source.playout(), end.floor());
        }
        self.playout.pass((end - at).max(0.0));
    }

    fn present(&mut self, cues: &mut Vec<Cue>) -> Scene {
        let picture = Picture::of(&self.playout, self.tuning);
        let mut scene = WorldScene::new(picture, self.seat, self.aspect, std::mem::take(&mut self.events));
        if !std::mem::replace(&mut self.has_sent_land, true) {
            scene.land = Some(Land::new(&Map::new(self.tuning, self.seed), self.seed));
        }
        cues.extend(sounds::cues(&scene));
        Scene::World(Box::new(scene))
    }

    fn score(&self) -> u64 {
        self.playout.newest().statuses[self.seat.index()].score.into()
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn fingerprint(&self) -> Fingerprint {
        match &self.source {
            Source::Inputs { world, .. } => Fingerprint::of(&**world),
            Source::Snapshots { snapshot, .. } => Fingerprint::of(&**snapshot),
        }
    }

    fn resize(&mut self, aspect: f64) {
        self.aspect = aspect;
    }

    fn redraw(&mut self) {
        self.has_sent_land = false;
    }
}
