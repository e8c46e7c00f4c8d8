//! Getting into a room on a server, and out again. The game itself is in World's cabinet.

use ::goals::wardrobe::Worn;
use games::world::{self, party};
use games::{GameId, RunId};
use net::protocol::{Attire, Farewell, JoinRequest};
use net::{Client, Ending, Heard, Session, SessionEvent};

use super::Arcade;
use crate::cabinets::world::WorldCabinet;
use crate::cabinets::world::party::PartyCabinet;
use crate::navigator::Place;
use crate::online::{self, Address, Invitation, Ticket};
use crate::play::Play;
use crate::typed::{self, Text};
use crate::{Cause, Notice, Screen};

/// Online play ignores the speed setting.
const FULL_SPEED: u8 = 100;

impl Arcade {
    /// For a shell that can carry out [`crate::ShellCommand::Host`].
    pub fn allow_hosting(&mut self) {
        self.online.allow_hosting();
    }

    /// What the socket did. It takes effect in the next response.
    pub fn hear(&mut self, heard: Heard) {
        self.online.hear(heard);
    }

    /// The answer to [`crate::ShellCommand::Host`]: where the server is listening, or `None` if it could not start.
    pub fn hosting_at(&mut self, address: Option<&str>) {
        match address.and_then(Address::parse) {
            Some(address) => self.dial(address, JoinRequest::NewPrivate),
            None => {
                self.turn_back(self.navigator.screen() == Screen::Hosting);
                self.outbox.notify(Notice::CannotHost);
            }
        }
    }

    pub(super) fn set_server(&mut self, text: &str) {
        self.outbox.withdraw(Notice::BadAddress);
        let address = typed::address(text);
        if text.trim().is_empty() || Address::parse(&address).is_some() {
            self.choose(|settings| settings.server = address);
        } else {
            self.outbox.notify(Notice::BadAddress);
        }
    }

    /// The desktop app's run outlives a reload, and needs no ticket.
    pub(super) fn return_to_room(&mut self, ticket: &str) {
        if let Some(ticket) = Ticket::parse(ticket).filter(|_| self.navigator.is_in_menu()) {
            self.choose_world();
            self.online.invite(Some(Invitation::Ticket(ticket)));
        }
    }

    pub(super) fn accept(&mut self, invitation: Invitation) {
        match (invitation, self.online.server(self.records.settings())) {
            (Invitation::Link(code), _) => self.join(&code),
            (Invitation::Ticket(ticket), Some(server)) => {
                let session = self.online.dial_with(server, ticket);
                self.connect(session);
            }
            (Invitation::Ticket(_), None) => {}
        }
    }

    /// Takes a room's code, or an invitation, which in the app names the server too.
    pub(super) fn join(&mut self, typed: &str) {
        let (code, other_reading) = match Text::new(typed).and_then(|text| typed::room_codes(&text)) {
            Ok(codes) => codes,
            Err(mistake) => return self.outbox.refuse(Some(Notice::NoSuchRoom), mistake),
        };
        let link = typed.contains("room=").then(|| typed::address(typed));
        let Some(server) = self.online.server_of(link.as_deref(), self.records.settings()) else {
            return self.outbox.notify(Notice::NoServer);
        };
        self.choose_world();
        if self.environment.lacks(&world::roam::MODE) {
            self.go_home();
            return self.online.invite(Some(Invitation::Link(typed.into())));
        }
        self.dial(server, JoinRequest::Room(code));
        self.online.fall_back_on(other_reading);
    }

    /// The room's welcome will say which mode.
    fn choose_world(&mut self) {
        if self.navigator.game() != GameId::World {
            self.navigator.set_mode(&world::roam::MODE);
        }
    }

    /// Returns whether the player is in a Party room, whose server is then the one to start the next match.
    pub(super) fn ask_room_to_start(&mut self) -> bool {
        let is_in_party = |session: &&mut Session| session.party_seat().is_some() && session.ending().is_none();
        self.navigator.session().filter(is_in_party).map(Session::ask_to_start).is_some()
    }

    pub(super) fn dial_default(&mut self, request: JoinRequest) {
        match self.online.server(self.records.settings()) {
            Some(server) => self.dial(server, request),
            None => self.outbox.notify(Notice::NoServer),
        }
    }

    pub(super) fn dial(&mut self, server: Address, request: JoinRequest) {
        match self.navigator.screen() {
            Screen::Connecting => {}
            screen => self.online.set_from_friends(matches!(screen, Screen::Friends | Screen::Hosting)),
        }
        let session = self.online.dial(server, request);
        self.connect(session);
    }

    fn connect(&mut self, session: Session) {
        let worn = Worn::of(self.records.profile());
        let session = session.wearing(Attire::new(worn.outfit, worn.stamp));
        self.go_to(Place::Connecting(Box::new(session.knowing_party(self.navigator.mode() == &party::MODE))));
    }

    /// Hands on what the socket did, and leaves the room if the session has ended.
    pub(super) fn follow_session(&mut self) {
        let can_read = !self.environment.lacks(&world::roam::MODE);
        for heard in if can_read { self.online.take_heard() } else { Vec::new() } {
            match self.navigator.session().and_then(|session| session.hear(heard)) {
                Some(SessionEvent::Seated(client)) => self.enter_room(*client),
                Some(event) => drop(self.navigator.with_play(|play| play.networked().map(|game| game.receive(event)))),
                None => {}
            }
        }
        if self.navigator.with_play(|play| play.follow_room(self.outbox.sounds())) == Some(true) {
            self.enter_screen();
        }
        self.enter_next_match();
        let is_over = self.navigator.play().is_some_and(Play::is_over);
        if let Some(ending) = self.navigator.session().and_then(|session| session.ending()).filter(|_| !is_over) {
            self.end_session(ending);
        }
        if let Some(session) = self.navigator.session() {
            self.online.flush(session, &mut self.outbox);
        }
    }

    fn end_session(&mut self, ending: Ending) {
        match self.online.second_try(ending) {
            Some((server, request)) => return self.dial(server, request),
            None if self.navigator.play().is_some() => self.finish(),
            None => self.turn_back(self.online.is_from_friends()),
        }
        let cause = (ending == Ending::Told(Farewell::RoomFailed)).then_some(Cause::RoomLost);
        self.outbox.explain(online::explain(ending), cause);
    }

    /// After a failure to get into a room, the player is where they can try again.
    fn turn_back(&mut self, to_friends: bool) {
        self.go_home();
        if to_friends {
            self.go_to(Place::Menu(Screen::Friends));
        }
    }

    fn enter_room(&mut self, client: Client) {
        let Some(run) = RunId::under(&world::roam::MODE, client.rules(), client.seed()) else { return };
        let Place::Connecting(session) = self.navigator.go_to(Place::Menu(Screen::Home)) else { return };
        // A code leads to its own room's mode, but any other request was for the chosen one.
        let is_by_code = matches!(self.online.last_room(), Some((_, JoinRequest::Room(_))));
        let lacks_party = self.navigator.mode() != run.mode && !is_by_code && !self.online.is_returning();
        self.online.remember_seat(&session);
        self.navigator.set_mode(run.mode);
        let cabinet = WorldCabinet::online(self.setup(run, FULL_SPEED, None), *session, client);
        self.begin(run, FULL_SPEED, Box::new(cabinet));
        if lacks_party {
            self.outbox.remark(Cause::NoParty);
        }
    }

    /// Each match in a Party room is a run of its own, and so is the wait for the first.
    fn enter_next_match(&mut self) {
        if self.navigator.session().is_none_or(|session| session.party_seat().is_none()) {
            return;
        }
        // This has the page fetch Party's code, if a link has led here.
        self.navigator.set_mode(&party::MODE);
        let has_code = !self.environment.lacks(&party::MODE);
        let Some(client) = self.navigator.session().filter(|_| has_code).and_then(net::party::Client::join) else {
            return;
        };
        let kept = self.navigator.with_play(|play| play.networked()?.take_session()).flatten();
        let session = kept.or_else(|| match self.navigator.go_to(Place::Menu(Screen::Home)) {
            Place::Connecting(session) => Some(*session),
            _ => None,
        });
        let Some(session) = session else { return };
        // First, because the match that is being left may be the new best.
        self.go_to(Place::Menu(Screen::Home));
        self.online.remember_seat(&session);
        self.begin(client.id(), FULL_SPEED, Box::new(PartyCabinet::online(session, client)));
    }
}
