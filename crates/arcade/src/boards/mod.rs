//! The server's verified boards, as the game uses them. A portal has boards of its own instead.

mod browser;
mod client;
mod sender;

use std::time::Duration;

use boards::{Board, Period, Secret};
pub use browser::BoardView;
pub(crate) use browser::{Fetched, Purpose};
pub use client::Trouble;
use games::{Day, Mode};
use replay::Replay;
pub use sender::{EntryState, Removal};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::browser::Browser;
use self::client::Client;
use self::sender::Sender;
use crate::command::ShellCommand;
use crate::http::HttpResponse;
use crate::online::Address;
use crate::outbox::Outbox;

/// While a request is under way, its answer is looked for this often.
const POLL: Duration = Duration::from_millis(80);

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum BoardsInput {
    /// Turns the sending of daily runs on or off. These random bits become the player's secret, if there is none yet.
    Submit([u32; 4]),
    /// Takes the player off every board, and stops sending.
    Remove,
    /// Shows this week's board, or else today's.
    Week(bool),
    /// Shows the day or the week that is this many later.
    Step(i8),
    More,
    Reload,
    /// By the entry's `replay`.
    Watch(String),
    Race(String),
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardsView {
    pub is_submitting: bool,
    /// The player may have entries.
    pub can_remove: bool,
    pub removal: Option<Removal>,
    /// Of the chosen mode's latest daily.
    pub entry: Option<EntryState>,
    /// `None` until the page has fetched the boards' code.
    pub board: Option<BoardView>,
}

#[derive(Default)]
pub(crate) struct Boards {
    client: Client,
    sender: Sender,
    browser: Option<Browser>,
    /// The entry that is being raced, with its rank.
    pub rival: Option<(Replay, u64)>,
}

impl Boards {
    /// Nothing that was learnt of one server or player holds for another.
    pub fn aim(&mut self, server: Option<Address>, secret: &str) {
        if self.client.aim(server, Secret::parse(secret)) {
            self.sender = Sender::default();
            self.browser.iter_mut().for_each(|browser| browser.reload(&mut self.client));
        }
    }

    pub fn pass(&mut self, span: Duration) {
        self.sender.pass(span);
    }

    pub fn hear(&mut self, answer: HttpResponse) {
        self.client.hear(answer);
    }

    #[inline(never)]
    pub fn open(&mut self, mode: &'static Mode, today: Day) {
        if self.browser.is_none() {
            self.show(Board { mode, period: Period::Day(today) });
            self.sender.hurry();
        }
    }

    pub fn close(&mut self) {
        self.browser = None;
    }

    #[inline(never)]
    pub fn obey(&mut self, input: &BoardsInput, today: Day) {
        let Some(browser) = &mut self.browser else { return };
        let board = browser.board;
        match input {
            BoardsInput::Submit(_) => self.sender.hurry(),
            BoardsInput::Remove => self.sender.removal = Some(Removal::UnderWay),
            BoardsInput::Week(true) => self.show(Board { period: Period::week_of(today), ..board }),
            BoardsInput::Week(false) => self.show(Board { period: Period::Day(today), ..board }),
            BoardsInput::Step(steps) if board.period.stepped(*steps).first_day() > today => {}
            BoardsInput::Step(steps) => self.show(Board { period: board.period.stepped(*steps), ..board }),
            BoardsInput::More => browser.show_more(&mut self.client),
            BoardsInput::Reload => {
                browser.reload(&mut self.client);
                self.sender.hurry();
            }
            BoardsInput::Watch(path) => browser.fetch(path, Purpose::Watch, &mut self.client),
            BoardsInput::Race(path) => browser.fetch(path, Purpose::Race, &mut self.client),
        }
    }

    /// Takes in the answers and makes the next requests. `runs` are those that should be on their boards.
    #[inline(never)]
    pub fn follow(
        &mut self,
        runs: &[(Board, &Replay)],
        in_play: Option<Board>,
        outbox: &mut Outbox,
    ) -> Option<Fetched> {
        let Self { client, sender, browser, .. } = self;
        let fetched = browser.as_mut().and_then(|browser| browser.take_answer(client));
        if sender.take_answer(client) {
            browser.iter_mut().for_each(|browser| browser.refresh(client));
        }
        if client.server.is_some() && client.secret.is_some() {
            sender.send(runs, in_play, client);
        }
        client.take_requests().into_iter().for_each(|request| outbox.send(ShellCommand::Fetch(request)));
        fetched
    }

    /// Until it should be followed again. `is_shown` if a countdown would be on screen.
    pub fn wait(&self, is_shown: bool) -> Option<Duration> {
        let is_under_way = self.sender.is_under_way() || self.browser.as_ref().is_some_and(Browser::is_under_way);
        let longest = if is_shown { Duration::from_secs(1) } else { Duration::MAX };
        if is_under_way { Some(POLL) } else { self.sender.wait().map(|wait| wait.min(longest)) }
    }

    /// How the player's run with this score stands with its board.
    pub fn entry(&self, board: Board, score: u64) -> Option<EntryState> {
        self.sender.state(board, score)
    }

    pub fn view(&self, is_submitting: bool, entry: Option<EntryState>, today: Day) -> BoardsView {
        BoardsView {
            is_submitting,
            can_remove: self.client.secret.is_some(),
            removal: self.sender.removal,
            entry,
            board: self.browser.as_ref().map(|browser| browser.view(today)),
        }
    }

    fn show(&mut self, board: Board) {
        self.browser = Some(Browser::open(board, &mut self.client));
    }
}
