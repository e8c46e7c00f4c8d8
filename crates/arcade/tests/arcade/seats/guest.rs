//! A simulated player's tab, and their line to the server.

use std::collections::VecDeque;

use arcade::cabinets::world::news::News;
use games::world::Seat;
use games::{Dice, Stream};
use net::{Heard, Wire};

use crate::coming_back::CHRISTMAS;
use crate::*;

const TICK: f64 = 1000.0 / 30.0;
/// In milliseconds each way. There are 40 of jitter.
pub const USUAL_DELAY: f64 = 55.0;
const RESEND: f64 = 250.0;

pub struct Guest {
    pub visitor: Visitor,
    /// What the page keeps through a reload.
    pub query: String,
    pub ticket: Option<String>,
    pub delay: f64,
    /// The percentage of messages that are lost. Each is sent again, and holds up those behind it.
    pub loss: u32,
    /// The player touches nothing.
    pub is_idle: bool,
    pub ticks_per_frame: u32,
    /// The one that the server has this socket in.
    pub seat: Option<Seat>,
    is_offline: bool,
    is_frozen: bool,
    is_socket_open: bool,
    /// Since the tab was opened, and at its last load.
    ticks: u32,
    loaded_at: u32,
    /// Each with the time at which it arrives.
    up: VecDeque<(f64, Vec<u8>)>,
    down: VecDeque<(f64, Heard)>,
    dice: Dice,
}

fn load(profile: Profile, query: &str, ticket: Option<String>, ticks: u32) -> Visitor {
    let page = Page { query: query.into(), ticket, server: Some("ws://test/ws".into()), ..Page::default() };
    let mut visitor = Visitor::with(profile, page);
    visitor.send(Input::Clock(CHRISTMAS + ticks / 30));
    visitor
}

impl Guest {
    pub fn new(query: &str, luck: u32) -> Self {
        Self::with(Profile::default(), query, luck)
    }

    pub fn with(profile: Profile, query: &str, luck: u32) -> Self {
        let mut visitor = load(profile, query, None, 0);
        visitor.send(Input::Loaded);
        Self {
            visitor,
            query: query.into(),
            ticket: None,
            delay: USUAL_DELAY,
            loss: 0,
            is_idle: false,
            ticks_per_frame: 1,
            seat: None,
            is_offline: false,
            is_frozen: false,
            is_socket_open: false,
            ticks: 0,
            loaded_at: 0,
            up: VecDeque::new(),
            down: VecDeque::new(),
            dice: Dice::new(luck, Stream::Cosmetics),
        }
    }

    /// The new page has yet to fetch World's code.
    pub fn load_again(&mut self) {
        self.remember_place();
        self.visitor.arcade.wind_up();
        self.visitor = load(self.visitor.arcade.profile().clone(), &self.query, self.ticket.clone(), self.ticks);
        (self.loaded_at, self.is_frozen) = (self.ticks, false);
        self.lose_socket();
    }

    /// The socket breaks, and what was on its way is lost.
    pub fn drop_connection(&mut self) {
        self.lose_socket();
        self.visitor.arcade.hear(Heard::Closed(1006));
    }

    pub fn set_offline(&mut self, is_offline: bool) {
        self.is_offline = is_offline;
        if is_offline && self.is_socket_open {
            self.drop_connection();
        }
    }

    /// As a phone does to a tab that is out of sight.
    pub fn set_frozen(&mut self, is_frozen: bool) {
        if std::mem::replace(&mut self.is_frozen, is_frozen) != is_frozen {
            let (now, input) = (self.now(), Input::Focus(!is_frozen));
            self.visitor.call(now, vec![Stamped { at: now, input }]);
        }
    }

    pub fn is_frozen(&self) -> bool {
        self.is_frozen
    }

    pub fn news(&self) -> Vec<News> {
        self.visitor.view.online.room.as_ref().map(|room| room.news.clone()).unwrap_or_default()
    }

    pub fn connection(&self) -> Option<Connection> {
        self.visitor.view.online.room.as_ref().map(|room| room.connection)
    }

    /// Of the runs that are saved.
    pub fn scores(&self, mode: &games::Mode) -> Vec<u64> {
        self.visitor.arcade.profile().record_of(mode).recent.iter().map(|entry| entry.1).collect()
    }

    pub fn count(&self, name: &str) -> u64 {
        self.visitor.arcade.profile().lifetime(GameId::World).get(name).copied().unwrap_or(0)
    }

    pub(super) fn send_down(&mut self, heard: Heard) {
        let arrival = self.arrival();
        self.down.push_back((arrival, heard));
    }

    /// The server closes the socket.
    pub(super) fn hang_up(&mut self, code: u16) {
        (self.seat, self.is_socket_open) = (None, false);
        self.up.clear();
        self.send_down(Heard::Closed(code));
    }

    /// What has reached the server.
    pub(super) fn next_message(&mut self) -> Option<Vec<u8>> {
        let now = self.now();
        self.up.pop_front_if(|(arrival, _)| *arrival <= now).map(|(_, bytes)| bytes)
    }

    pub(super) fn tick(&mut self) {
        self.carry_out_commands();
        self.remember_place();
        self.ticks += 1;
        if self.is_frozen || !self.ticks.is_multiple_of(self.ticks_per_frame) {
            return;
        }
        let now = self.now();
        while let Some((_, heard)) = self.down.pop_front_if(|(arrival, _)| *arrival <= now) {
            self.visitor.arcade.hear(heard);
        }
        let is_playing = self.visitor.view.screen == Screen::Playing && !self.is_idle;
        let mut inputs = Vec::new();
        match self.visitor.view.scene.as_ref().filter(|_| is_playing && self.dice.percent(15 * self.ticks_per_frame)) {
            Some(Scene::WorldParty(_)) => inputs = self.visitor.play_party(),
            Some(_) => self.visitor.head_for_prey(),
            None => {}
        }
        self.visitor.call(now, inputs);
    }

    fn carry_out_commands(&mut self) {
        for command in std::mem::take(&mut self.visitor.commands) {
            let arrival = self.arrival();
            match command {
                ShellCommand::Wire(Wire::Send(bytes)) if self.is_socket_open => self.up.push_back((arrival, bytes)),
                ShellCommand::Wire(Wire::Open(_)) => {
                    self.lose_socket();
                    self.is_socket_open = !self.is_offline;
                    self.send_down(if self.is_offline { Heard::Closed(1006) } else { Heard::Opened });
                }
                ShellCommand::Offer { .. } => self.visitor.commands.push(command),
                _ => {}
            }
        }
    }

    /// As ui/address.ts does.
    fn remember_place(&mut self) {
        if let Some(address) = &self.visitor.view.address {
            self.query.clone_from(address);
            self.ticket = self.visitor.view.online.seat.as_ref().and_then(|seat| seat.ticket.clone());
        }
    }

    fn lose_socket(&mut self) {
        (self.seat, self.is_socket_open, self.up, self.down) = Default::default();
    }

    fn now(&self) -> f64 {
        f64::from(self.ticks - self.loaded_at) * TICK
    }

    fn arrival(&mut self) -> f64 {
        let resend = if self.loss > 0 && self.dice.percent(self.loss) { RESEND } else { 0.0 };
        self.now() + self.delay + resend + f64::from(self.dice.within(0..=40))
    }
}
