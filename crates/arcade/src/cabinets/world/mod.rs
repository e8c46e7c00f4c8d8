mod assist;
mod attire;
mod backend;
mod camera;
mod hands;
pub(crate) mod party;
mod recorder;
mod scene;
mod sounds;
mod spectator;
mod tally;
mod tutorial;

use std::time::Duration;

use games::world::Seat;
use games::world::roam::{Event, Happening};
use games::{Fingerprint, Game, Outcome};
use goals::Feats;
pub use hands::{Aim, Steering, Trigger};
use net::Session;
use net::roam::{Client, Room};
pub use party::PartyScene;
use replay::Replay;
pub use scene::WorldScene;
use synth::{Music, Sound};
pub use tutorial::Step;

use self::backend::Backend;
use self::camera::Camera;
use self::hands::Hands;
use self::party::PartyCabinet;
use self::recorder::{InputRecorder, SnapshotRecorder};
use self::scene::Land;
use self::spectator::Spectator;
use self::tally::Tally;
use self::tutorial::Tutorial;
use super::{Cabinet, Endless, Networked, Playable, Progress, ReplayData, RunCounts, Scene, Setup};
use crate::Control;

/// After a stall only this many of the latest are shown and heard.
const MOST_EVENTS: usize = 24;

pub(super) fn start(setup: Setup) -> Box<dyn Playable> {
    match setup.run.mode.name {
        "party" => Box::new(PartyCabinet::new(setup)),
        _ => Box::new(WorldCabinet::new(setup)),
    }
}

pub(super) fn play_back(replay: &Replay) -> Option<Box<dyn Cabinet>> {
    Some(match replay.header().run.mode.name {
        "party" => Box::new(PartyCabinet::playback(replay)?),
        _ => Box::new(Spectator::new(replay)?),
    })
}

/// Roam.
pub(crate) struct WorldCabinet {
    backend: Backend,
    client: Client,
    hands: Hands,
    tutorial: Tutorial,
    tally: Tally,
    feats: Feats,
    aspect: f64,
    /// Not yet presented.
    events: Vec<Event>,
    ended_lives: Vec<ReplayData>,
    has_sent_land: bool,
    is_finished: bool,
}

impl WorldCabinet {
    #[inline(never)]
    pub fn new(setup: Setup) -> Self {
        let mut room = Room::under(setup.run.rules, setup.run.seed).expect("a run's id names rules that its mode has");
        let seat = room.join().unwrap_or(Seat::FIRST);
        let client = Client::new(seat, setup.run.seed, room.world().tuning(), room.world().snapshot(), 1);
        let recorder = InputRecorder::new(room.world());
        Self::at(Backend::Local(Box::new(room), recorder), client, setup)
    }

    #[inline(never)]
    pub fn online(setup: Setup, session: Session, client: Client) -> Self {
        let recorder = Box::new(SnapshotRecorder::new(client.playout().newest()));
        Self::at(Backend::Online(Box::new(session), recorder), client, setup)
    }

    fn at(backend: Backend, client: Client, setup: Setup) -> Self {
        Self {
            tutorial: Tutorial::new(setup.teach, client.at()),
            backend,
            client,
            hands: Hands::default(),
            tally: Tally::default(),
            feats: Feats::default(),
            aspect: setup.aspect,
            events: Vec::new(),
            ended_lives: Vec::new(),
            has_sent_land: false,
            is_finished: false,
        }
    }

    fn pass(&mut self, span: Duration, on_tick: fn(&mut Self)) {
        if let Some(session) = self.session() {
            session.pass(span);
        }
        let mut span = span.into();
        while self.client.pass(&mut span) {
            on_tick(self);
        }
    }

    fn hold(&mut self) {
        let client = &mut self.client;
        let controls = self.hands.controls(client, &Camera::following(client.at(), self.aspect));
        client.hold(controls);
    }

    fn tick(&mut self) {
        let gesture = self.hands.end_tick(self.client.at(), self.client.tuning().face_gap);
        if let Some(batch) = self.client.command(gesture) {
            self.ended_lives.extend(self.backend.send(batch, &mut self.client));
        }
        self.tutorial.tick(self.client.at());
        self.follow_events();
        self.hold();
    }

    fn follow_events(&mut self) {
        let client = &mut self.client;
        self.tally.best_life = self.tally.best_life.max(client.status().score);
        let events = client.take_events();
        self.feats.follow_roam(client.seat(), &client.status(), &events);
        for event in events {
            self.tally.note(&event, client.seat());
            match event.what {
                Happening::KnockedOut { blow, .. } if blow.by == client.seat() => self.tutorial.pass(Step::Fight),
                Happening::KnockedOut { .. } if event.seat == client.seat() => self.hands.take_brush(None),
                deed if event.seat == client.seat() => self.tutorial.note(deed),
                _ => {}
            }
            self.events.push(event);
        }
        self.events.drain(..self.events.len().saturating_sub(MOST_EVENTS));
    }
}

impl Cabinet for WorldCabinet {
    fn advance(&mut self, span: Duration) {
        self.pass(span, Self::tick);
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        let client = &self.client;
        let mut scene = WorldScene::new(client.picture(), client.seat(), self.aspect, std::mem::take(&mut self.events));
        if !std::mem::replace(&mut self.has_sent_land, true) {
            scene.land = Some(Land::new(client.map(), client.seed()));
        }
        if let Backend::Online(session, _) = &self.backend {
            scene.dress(session.attires());
        }
        scene.chosen_face = self.hands.face;
        scene.is_winding_up = self.hands.is_striking();
        (scene.brush, scene.tally, scene.advice) = (self.hands.brush, self.tally, self.tutorial.advice(&scene));
        sounds.extend(sounds::of(&scene));
        Scene::World(Box::new(scene))
    }

    fn score(&self) -> u64 {
        if self.is_finished { self.tally.best_life } else { self.client.status().score }.into()
    }

    fn music(&self) -> Music {
        sounds::music(self.client.status())
    }

    fn resize(&mut self, aspect: f64) {
        self.aspect = aspect;
    }

    fn redraw(&mut self) {
        self.has_sent_land = false;
    }
}

impl Playable for WorldCabinet {
    fn control(&mut self, control: Control, _lag: Duration) {
        match control {
            Control::Steer(steering) => self.hands.steer(steering),
            Control::Primary => self.hands.strike(),
            Control::Face(face) => self.hands.pull_face(face),
            Control::Brush(brush) => self.hands.take_brush(brush),
            _ => {}
        }
        self.hold();
    }

    fn release_controls(&mut self) {
        self.hands.let_go();
        self.hold();
    }

    fn progress(&self) -> Progress {
        let outcome = self.is_finished.then_some(Outcome::Finished);
        Progress { outcome, has_taught: self.tutorial.is_over(), ..Progress::default() }
    }

    fn fingerprint(&self) -> Fingerprint {
        match &self.backend {
            Backend::Local(room, _) => room.world().digest(),
            Backend::Online(..) => Fingerprint::of(self.client.playout().newest()),
        }
    }

    fn replay_data(&self) -> ReplayData {
        self.backend.replay_data(&self.client)
    }

    fn counts(&self) -> RunCounts {
        vec![("knockOuts", self.tally.knock_outs.into()), ("hunts", self.tally.hunts.into())]
    }

    fn feats(&mut self) -> Feats {
        self.feats
    }

    fn as_endless(&mut self) -> Option<&mut dyn Endless> {
        Some(self)
    }

    fn as_networked(&mut self) -> Option<&mut dyn Networked> {
        matches!(self.backend, Backend::Online(..)).then_some(self)
    }
}

impl Endless for WorldCabinet {
    fn best_life(&self) -> u64 {
        self.tally.best_life.into()
    }

    fn take_ended_lives(&mut self) -> Vec<ReplayData> {
        std::mem::take(&mut self.ended_lives)
    }

    fn finish(&mut self) {
        self.is_finished = true;
        if let Some(session) = self.session() {
            session.leave();
        }
    }
}

impl Networked for WorldCabinet {
    fn session(&mut self) -> Option<&mut Session> {
        if let Backend::Online(session, _) = &mut self.backend { Some(session) } else { None }
    }

    fn follow(&mut self) {
        while self.backend.follow(&mut self.client, &mut self.ended_lives) {
            self.follow_events();
        }
    }

    /// No commands are sent, which is how the server knows that the player is away.
    fn stand_by(&mut self, span: Duration) {
        self.pass(span, |_| {});
    }
}
