pub mod advice;
mod assist;
mod backend;
mod camera;
mod hands;
mod recorder;
pub mod scene;
mod sounds;
mod spectator;
mod tally;
mod tutorial;

use std::time::Duration;

use games::world::roam::{Event, Happening};
use games::world::{Name, SEATS, Seat};
use games::{Fingerprint, Game, Outcome};
use goals::Feats;
use net::Authority;
use net::Session;
use net::roam::{Client, Room};
use parts::{Part, WorldRooms};
use replay::Replay;
use synth::{Music, Sound};

use self::advice::Step;
use self::backend::Backend;
use self::camera::Camera;
use self::hands::Hands;
use self::recorder::{InputRecorder, SnapshotRecorder};
use self::scene::{Land, RoamScene};
use self::spectator::Spectator;
use self::tally::Tally;
use self::tutorial::Tutorial;
use super::company::{MOST_EVENTS, people};
use crate::cabinets::capabilities::{Cabinet, Counted, Endless, Networked, Playable, Progress, ReplayData, RunCounts};
use crate::cabinets::control::Control;
use crate::cabinets::declaration::{Build, Declaration, Setup};
use crate::cabinets::scene::Scene;

pub(super) static DECLARATION: Declaration = Declaration::of::<RoamCabinet>(["🌳", ": world", " полян"]);

struct RoamCabinet {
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

/// In a room on a server.
pub(crate) fn online(setup: Setup, session: Session, client: Client) -> Box<dyn Playable> {
    let recorder = Box::new(SnapshotRecorder::new(client.playout().newest()));
    Box::new(RoamCabinet::at(Backend::Online(Box::new(session), recorder), client, setup))
}

impl Build for RoamCabinet {
    fn new(setup: Setup) -> Self {
        let mut room = Room::under(setup.run.rules, setup.run.seed).expect("a run's id names rules that its mode has");
        let seat = room.join().unwrap_or(Seat::FIRST);
        let client = Client::new(seat, setup.run.seed, room.world().tuning, room.world().snapshot(), 1);
        let recorder = InputRecorder::new(room.world());
        Self::at(Backend::Local(Box::new(room), recorder), client, setup)
    }

    fn playback(replay: &Replay) -> Option<impl Cabinet + 'static> {
        Spectator::new(replay)
    }
}

impl RoamCabinet {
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
        if let Backend::Local(room, _) = &mut self.backend {
            room.spare((!self.tutorial.is_over()).then_some(self.client.seat()));
        }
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

impl Cabinet for RoamCabinet {
    fn advance(&mut self, span: Duration) {
        self.pass(span, Self::tick);
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        let client = &self.client;
        let attires = if let Backend::Online(session, _) = &self.backend { Some(session.attires()) } else { None };
        let events = std::mem::take(&mut self.events);
        let mut scene = RoamScene::new(client.picture(), client.seat(), attires, self.aspect, events);
        if !std::mem::replace(&mut self.has_sent_land, true) {
            scene.land = Some(Land::new(client.map(), client.seed()));
        }
        scene.chosen_face = self.hands.face;
        scene.is_winding_up = self.hands.lingering_attack;
        (scene.brush, scene.tally, scene.advice) = (self.hands.brush, self.tally, self.tutorial.advice(&scene));
        sounds.extend(sounds::of(&scene));
        Scene::WorldRoam(Box::new(scene))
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

impl Playable for RoamCabinet {
    fn control(&mut self, control: Control, _lag: Duration) {
        match control {
            Control::Steer(steering) => self.hands.steer(steering),
            Control::Primary => self.hands.lingering_attack = true,
            Control::Face(face) => self.hands.pull_face(face),
            Control::Brush(brush) => self.hands.take_brush(brush),
            Control::Tap { .. } | Control::Slide { .. } | Control::Reticle(_) => {}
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

impl Endless for RoamCabinet {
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

impl Networked for RoamCabinet {
    fn session(&mut self) -> Option<&mut Session> {
        if let Backend::Online(session, _) = &mut self.backend { Some(session) } else { None }
    }

    fn follow(&mut self) {
        WorldRooms.run(|| {
            while self.backend.follow(&mut self.client, &mut self.ended_lives) {
                self.follow_events();
            }
        });
    }

    /// No commands are sent, which is how the server knows that the player is away.
    fn stand_by(&mut self, span: Duration) {
        self.pass(span, |_| {});
    }

    fn people(&self) -> [Option<Name>; SEATS] {
        people(self.client.playout().newest().statuses.map(|status| (status.driver, status.name)))
    }

    fn counted(&self) -> Option<Counted> {
        Some(Counted { feats: self.feats.numbers(), has_result: false, since: 0 })
    }

    fn resume(&mut self, counted: &Counted) {
        self.feats = Feats::resume(&counted.feats);
    }
}
