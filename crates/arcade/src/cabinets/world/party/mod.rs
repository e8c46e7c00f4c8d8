mod backend;
mod controls;
mod picture;
mod player;
pub mod scene;
mod sounds;
mod together;
mod view;

use std::time::Duration;

use games::world::party::{Choice, GameSet, Order, Party};
use games::world::{Name, SEATS, SECOND, Seat};
use games::{Fingerprint, Game, Outcome};
use goals::Feats;
use net::Session;
use net::party::Client;
use replay::Replay;
use synth::{Music, Sound};

use self::backend::{Backend, Guest};
use self::controls::Held;
use self::scene::Sources;
use self::view::View;
use super::company::{MOST_EVENTS, people};
use crate::cabinets::capabilities::{Cabinet, Counted, Networked, Playable, Progress, ReplayData, RunCounts, Shared};
use crate::cabinets::control::Control;
use crate::cabinets::declaration::{Build, Declaration, Setup};
use crate::cabinets::scene::Scene;
use crate::cabinets::timeline::Timeline;

pub(super) static DECLARATION: Declaration = Declaration::of::<PartyCabinet>(["🥳", " party", "· турнир"]);

struct PartyCabinet {
    backend: Backend,
    /// By seat.
    held: [Held; SEATS],
    /// The screen's width over its height.
    aspect: f64,
    /// For the page's animations.
    elapsed: Duration,
}

/// In a room on a server.
pub(crate) fn online(session: Session, client: Client, aspect: f64) -> Box<dyn Playable> {
    Box::new(PartyCabinet { aspect, ..PartyCabinet::on(Backend::Online(Box::new(Guest::new(session, client)))) })
}

impl Build for PartyCabinet {
    fn new(setup: Setup) -> Self {
        let mut cabinet = Self { aspect: setup.aspect, ..Self::on(Backend::Local(Box::new(Timeline::new(setup.run)))) };
        cabinet.choose(Choice { last: GameSet(setup.last_played), ..setup.choice });
        cabinet.seat(setup.line_up);
        cabinet
    }

    fn playback(replay: &Replay) -> Option<impl Cabinet + 'static> {
        Some(Self::on(Backend::Local(Box::new(Timeline::playback(replay)?))))
    }
}

impl PartyCabinet {
    fn on(backend: Backend) -> Self {
        Self { backend, held: Default::default(), aspect: 1.0, elapsed: Duration::ZERO }
    }

    fn party(&self) -> &Party {
        self.backend.run().game()
    }

    fn view(&self) -> View<'_> {
        View::new(&self.party().field.arena, self.aspect)
    }

    /// With nothing chosen, the tape stays as a bare seed's.
    fn choose(&mut self, choice: Choice) {
        if choice != self.party().choice() {
            self.backend.order(Seat::FIRST, Order::Choose(choice));
        }
    }

    fn guest(&self) -> Option<&Guest> {
        if let Backend::Online(guest) = &self.backend { Some(guest) } else { None }
    }

    fn guest_mut(&mut self) -> Option<&mut Guest> {
        if let Backend::Online(guest) = &mut self.backend { Some(guest) } else { None }
    }

    fn is_waiting(&self) -> bool {
        self.guest().is_some_and(Guest::is_waiting)
    }

    fn finish(&self) -> Option<Outcome> {
        self.guest().map_or(self.party().outcome(), Guest::outcome)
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

impl Networked for PartyCabinet {
    fn session(&mut self) -> Option<&mut Session> {
        self.guest_mut()?.session.as_mut()
    }

    fn follow(&mut self) {
        self.guest_mut().into_iter().for_each(Guest::follow);
    }

    fn stand_by(&mut self, span: Duration) {
        self.elapsed += span;
        self.backend.pass(span, true);
    }

    fn abandon(&mut self) {
        self.guest_mut().into_iter().for_each(|guest| guest.is_abandoned = true);
        self.session().into_iter().for_each(Session::leave);
    }

    fn take_session(&mut self) -> Option<Session> {
        self.guest_mut()?.session.take()
    }

    fn people(&self) -> [Option<Name>; SEATS] {
        self.guest().map(|guest| people(guest.client.occupants())).unwrap_or_default()
    }

    fn counted(&self) -> Option<Counted> {
        let guest = self.guest().filter(|guest| !guest.is_waiting())?;
        let since = guest.client.share().since();
        Some(Counted { feats: guest.feats.numbers(), has_result: guest.outcome().is_some(), since })
    }

    fn resume(&mut self, counted: &Counted) {
        let Some(guest) = self.guest_mut() else { return };
        guest.client.count_from(counted.since);
        (guest.feats, guest.was_counted) = (Feats::resume(&counted.feats), counted.has_result);
    }
}
