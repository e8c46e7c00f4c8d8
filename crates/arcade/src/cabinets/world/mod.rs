mod assist;
mod camera;
mod hands;
mod local;
mod scene;
mod sounds;
mod tally;
mod tutorial;

use std::time::Duration;

use games::world::{Event, Happening};
use games::{Fingerprint, Outcome};
pub use hands::{Steering, Trigger};
pub use scene::WorldScene;
pub use tutorial::Step;

use self::camera::Camera;
use self::hands::Hands;
use self::local::Local;
use self::scene::Land;
use self::tally::Tally;
use self::tutorial::Tutorial;
use super::{Cabinet, Counts, Scene, Setup, Wake};
use crate::{Control, Cue};

pub(crate) struct WorldCabinet {
    venue: Local,
    hands: Hands,
    tutorial: Tutorial,
    tally: Tally,
    aspect: f64,
    /// Not yet presented.
    events: Vec<Event>,
    has_sent_land: bool,
    is_finished: bool,
}

impl WorldCabinet {
    pub fn new(setup: Setup) -> Self {
        let venue = Local::new(setup.seed);
        Self {
            tutorial: Tutorial::new(setup.teach, venue.client.at()),
            venue,
            hands: Hands::default(),
            tally: Tally::default(),
            aspect: setup.aspect,
            events: Vec::new(),
            has_sent_land: false,
            is_finished: false,
        }
    }

    fn hold(&mut self) {
        let client = &mut self.venue.client;
        let controls = self.hands.controls(client, &Camera::following(client.at(), self.aspect));
        client.hold(controls);
    }

    fn tick(&mut self) {
        let gesture = self.hands.end_tick(self.venue.client.at());
        if let Some(batch) = self.venue.client.command(gesture) {
            self.venue.carry(&batch);
        }
        self.tutorial.tick(self.venue.client.at());
        self.take_stock();
        self.hold();
    }

    fn take_stock(&mut self) {
        let client = &mut self.venue.client;
        self.tally.best_life = self.tally.best_life.max(client.status().score);
        for event in client.take_events() {
            self.tally.note(&event, client.seat());
            match event.what {
                Happening::KnockedOut { blow, .. } if blow.by == client.seat() => self.tutorial.pass(Step::Fight),
                Happening::KnockedOut { .. } if event.seat == client.seat() => self.hands.take_brush(None),
                deed if event.seat == client.seat() => self.tutorial.note(deed),
                _ => {}
            }
            self.events.push(event);
        }
    }
}

impl Cabinet for WorldCabinet {
    fn advance(&mut self, span: Duration) {
        let mut span = span.into();
        while self.venue.client.pass(&mut span) {
            self.tick();
        }
    }

    fn control(&mut self, control: Control, _lag: Duration) {
        match control {
            Control::Steer(steering) => self.hands.steer(steering),
            Control::Primary => self.hands.strike(),
            Control::Face(face) => self.hands.pull_face(face),
            Control::Brush(brush) => self.hands.take_brush(brush),
            Control::Tap { .. } => {}
        }
        self.hold();
    }

    fn let_go(&mut self) {
        self.hands.let_go();
        self.hold();
    }

    fn wake(&self) -> Wake {
        Wake::NextFrame
    }

    fn present(&mut self, cues: &mut Vec<Cue>) -> Scene {
        let client = &self.venue.client;
        let mut scene = WorldScene::new(client.picture(), client.seat(), self.aspect, std::mem::take(&mut self.events));
        if !std::mem::replace(&mut self.has_sent_land, true) {
            scene.land = Some(Land::new(client.map(), client.seed()));
        }
        (scene.brush, scene.tally, scene.advice) = (self.hands.brush, self.tally, self.tutorial.advice(&scene));
        cues.extend(sounds::cues(&scene));
        Scene::World(Box::new(scene))
    }

    fn score(&self) -> u64 {
        if self.is_finished { self.tally.best_life } else { self.venue.client.status().score }.into()
    }

    fn banked(&self) -> u64 {
        self.tally.best_life.into()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_finished.then_some(Outcome::Finished)
    }

    fn finish(&mut self) {
        self.is_finished = true;
    }

    fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(self.venue.room.world())
    }

    fn has_taught(&self) -> bool {
        self.tutorial.is_over()
    }

    fn counts(&self) -> Counts {
        vec![("knockOuts", self.tally.knock_outs.into()), ("hunts", self.tally.hunts.into())]
    }

    fn resize(&mut self, aspect: f64) {
        self.aspect = aspect;
    }

    fn redraw(&mut self) {
        self.has_sent_land = false;
    }
}
