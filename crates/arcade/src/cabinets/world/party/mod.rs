mod backend;
mod cabinet;
mod held;
mod networked;
mod picture;
mod player;
pub mod scene;
mod sounds;
mod together;
mod view;

use std::time::Duration;

use games::world::party::{Choice, GameSet};
use games::world::{SECOND, Seat};
use games::{Fingerprint, Game, Outcome};
use goals::Feats;
use net::Session;
use net::party::Client;
use replay::Replay;
use synth::{Music, Sound};

use self::backend::{Backend, Guest};
use self::cabinet::PartyCabinet;
use self::scene::Sources;
use super::company::MOST_EVENTS;
use crate::cabinets::capabilities::{Cabinet, Networked, Playable, Progress, ReplayData, RunCounts, Shared};
use crate::cabinets::control::Control;
use crate::cabinets::declaration::{Build, Declaration, Setup};
use crate::cabinets::scene::Scene;
use crate::cabinets::timeline::Timeline;

pub(super) static DECLARATION: Declaration = Declaration::of::<PartyCabinet>(["🥳", " party", "· турнир"]);

/// In a room on a server.
pub(crate) fn online(session: Session, client: Client, aspect: f64) -> Box<dyn Playable> {
    Box::new(PartyCabinet::on(Backend::Online(Box::new(Guest::new(session, client))), aspect))
}

impl Build for PartyCabinet {
    fn new(setup: Setup) -> Self {
        let mut cabinet = Self::on(Backend::Local(Box::new(Timeline::new(setup.run))), setup.aspect);
        cabinet.choose(Choice { last: GameSet(setup.last_played), ..setup.choice });
        cabinet.seat(setup.line_up);
        cabinet
    }

    fn playback(replay: &Replay) -> Option<impl Cabinet + 'static> {
        Some(Self::on(Backend::Local(Box::new(Timeline::playback(replay)?)), 1.0))
    }
}

impl Cabinet for PartyCabinet {
    fn advance(&mut self, span: Duration) {
        self.elapsed += span;
        self.backend.pass(span, false);
    }

    fn present(&mut self, sounds: &mut Vec<Sound>) -> Scene {
        let mut events = self.backend.take_events();
        events.drain(..events.len().saturating_sub(MOST_EVENTS));
        sounds::add(&events, self.party(), sounds);
        let (guest, party, is_waiting) = (self.guest(), self.party(), self.is_waiting());
        let (picture, lobby) = (self.backend.picture(), guest.and_then(|guest| guest.client.lobby()));
        let sources = Sources { party, picture, view: self.view(), lobby, is_waiting, is_shared: self.borrowed() > 0 };
        let attires = guest.and_then(|guest| guest.session.as_ref()).map(Session::attires);
        let time = self.elapsed.as_secs_f64() * f64::from(SECOND);
        Scene::WorldParty(Box::new(sources.scene(time, attires, events)))
    }

    fn score(&self) -> u64 {
        self.guest().map_or(self.party().score(), |guest| guest.points().into())
    }

    fn music(&self) -> Music {
        sounds::music(self.party())
    }

    fn resize(&mut self, aspect: f64) {
        let was_turned = self.view().is_turned;
        self.aspect = aspect;
        if self.view().is_turned != was_turned && self.party().outcome().is_none() {
            self.hold_again();
            self.send_to_corners();
        }
    }
}

impl Playable for PartyCabinet {
    fn control(&mut self, control: Control, _lag: Duration) {
        self.steer(Seat::FIRST, control);
    }

    fn release_controls(&mut self) {
        self.let_go();
    }

    fn progress(&self) -> Progress {
        let outcome = self.finish().or(self.guest().filter(|guest| guest.is_abandoned).map(|_| Outcome::Finished));
        Progress { is_waiting: self.is_waiting(), outcome, has_taught: self.finish().is_some(), ..Progress::default() }
    }

    fn fingerprint(&self) -> Fingerprint {
        self.backend.run().fingerprint()
    }

    fn replay_data(&self) -> ReplayData {
        ReplayData::of(self.backend.run())
    }

    fn borrowed(&self) -> u64 {
        self.party().score() - self.score()
    }

    fn counts(&self) -> RunCounts {
        let finish = self.finish().filter(|_| !self.guest().is_some_and(|guest| guest.was_counted));
        vec![("matches", finish.is_some().into()), ("wins", (finish == Some(Outcome::Won)).into())]
    }

    fn feats(&mut self) -> Feats {
        match &mut self.backend {
            Backend::Local(timeline) => timeline.feats(),
            Backend::Online(guest) => guest.feats,
        }
    }

    fn played(&self) -> u16 {
        self.party().games().0
    }

    fn as_shared(&mut self) -> Option<&mut dyn Shared> {
        Some(self)
    }

    fn as_networked(&mut self) -> Option<&mut dyn Networked> {
        self.guest().is_some().then_some(self)
    }
}
