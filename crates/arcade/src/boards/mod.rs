//! The server's verified boards, as the game uses them. A portal has boards of its own instead.

mod browser;
mod client;
mod key;
mod member;
mod places;
pub(crate) mod queue;
mod refusals;
mod retry;
mod sender;
mod upload;

use std::time::Duration;

use boards::{Board, Period, Place, Secret};
pub use browser::BoardView;
pub(crate) use browser::{Fetched, Purpose};
pub use client::Trouble;
use games::{Day, Mode};
pub use key::{KeyOutcome, KeyView};
pub(crate) use member::Member;
use profile::Membership;
use replay::Replay;
pub use sender::{EntryState, Removal};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::browser::Browser;
use self::client::Client;
use self::places::Places;
use self::refusals::Refusals;
use self::sender::Sender;
use crate::command::ShellCommand;
use crate::http::HttpResponse;
use crate::outbox::Outbox;
use crate::rewards::Robot;
use crate::screen::Screen;

/// While a request is under way, its answer is looked for this often.
const POLL: Duration = Duration::from_millis(80);

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum BoardsInput {
    /// Turns the sending of daily runs on or off. These random bits become the secret for this server, if it has none.
    Submit([u32; 4]),
    /// Takes the player off every board, and stops sending.
    Remove,
    /// Shows or hides the player's key, and the box for one from another device.
    ShowKey(bool),
    /// As typed or pasted. This device becomes that player.
    Key(String),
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
    /// Of a run that is not on the board shown, and was meant to be.
    pub entry: Option<EntryState>,
    /// What is sent to this server is not encrypted.
    pub is_exposed: bool,
    /// `None` unless the player has asked for it.
    pub key: Option<KeyView>,
    /// `None` until the page has fetched the boards' code.
    pub board: Option<BoardView>,
    /// Empty unless the board is today's, and has few people on it or is out of reach.
    pub robots: Vec<Robot>,
}

#[derive(Default)]
pub(crate) struct Boards {
    client: Client,
    sender: Sender,
    refusals: Refusals,
    browser: Option<Browser>,
    places: Places,
    key: Option<KeyView>,
    /// The entry that is being raced, with its rank.
    pub rival: Option<(Replay, u64)>,
}

impl Boards {
    pub fn pass(&mut self, span: Duration) {
        self.sender.pass(span);
        self.refusals.pass(span);
    }

    /// The player has closed the notice that was showing, which may have been of a refusal.
    pub fn dismiss(&mut self) {
        self.refusals.dismiss();
    }

    pub fn hear(&mut self, answer: HttpResponse) {
        self.client.hear(answer);
    }

    pub fn open(&mut self, mode: &'static Mode, today: Day, member: &Member) {
        self.aim(member);
        if self.browser.is_none() {
            self.show(Board { mode, period: Period::Day(today) });
            self.sender.hurry();
        }
    }

    pub fn close(&mut self) {
        (self.browser, self.key) = (None, None);
    }

    /// For when there is no server. What is owed to the last one stays in the profile.
    pub fn disconnect(&mut self) {
        self.close();
        (self.sender, self.places) = Default::default();
    }

    pub fn obey(&mut self, input: &BoardsInput, today: Day, member: &mut Member) {
        let Some(browser) = &mut self.browser else { return };
        let board = browser.board;
        match input {
            BoardsInput::Submit(random) => {
                member.toggle_sending(Secret(random.iter().fold(0, |bits, &word| bits << 32 | u128::from(word))));
                self.sender.hurry();
            }
            BoardsInput::Remove => {
                member.request_removal();
                self.sender.hurry();
            }
            BoardsInput::ShowKey(is_shown) => self.key = is_shown.then(KeyView::default),
            BoardsInput::Key(text) => self.take_key(text, member),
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

    /// Takes in the answers and makes the next requests. `in_play` is the board of the daily that is being played.
    pub fn follow(
        &mut self,
        screen: Screen,
        today: Day,
        in_play: Option<Board>,
        member: &mut Member,
        outbox: &mut Outbox,
    ) -> Option<Fetched> {
        self.aim(member);
        let Self { client, sender, refusals, browser, places, key, .. } = self;
        let fetched = browser.as_mut().and_then(|browser| browser.take_answer(client));
        let has_changed = sender.take_answer(member, client);
        browser.iter_mut().filter(|_| has_changed).for_each(|browser| browser.refresh(client));
        places.follow(&if screen == Screen::Today { member.boards_of(today) } else { Vec::new() }, has_changed, client);
        sender.send(in_play, member, client);
        refusals.tell(screen, member, outbox);
        key.iter_mut().for_each(|it| it.own = member.secret().map(|secret| key::write(secret, &member.server)));
        client.take_requests().into_iter().for_each(|request| outbox.send(ShellCommand::Fetch(request)));
        fetched
    }

    /// Until it should be followed again. `is_shown` if a countdown would be on screen.
    pub fn wait(&self, is_shown: bool) -> Option<Duration> {
        let is_under_way = self.sender.is_under_way()
            || self.places.is_under_way()
            || self.browser.as_ref().is_some_and(Browser::is_under_way);
        let longest = if is_shown { Duration::from_secs(1) } else { Duration::MAX };
        if is_under_way { Some(POLL) } else { self.sender.wait().map(|wait| wait.min(longest)) }
    }

    /// How the player's run with this score stands with its board.
    pub fn entry(&self, board: Board, score: u64, membership: &Membership) -> Option<EntryState> {
        self.sender.state(board, score, membership)
    }

    /// While Today is open, once the board has answered.
    pub fn place(&self, board: Board) -> Option<Place> {
        self.places.on(board)
    }

    /// `membership` is `None` if the player has no secret on this server.
    pub fn view(
        &self,
        membership: Option<&Membership>,
        is_exposed: bool,
        today: Day,
        robots: Vec<Robot>,
    ) -> BoardsView {
        let sending = membership.filter(|it| it.is_sending());
        let shown = self.browser.as_ref().zip(sending);
        BoardsView {
            is_submitting: sending.is_some(),
            can_remove: membership.is_some(),
            removal: membership.and_then(|it| self.sender.removal(it)),
            entry: shown.and_then(|(browser, membership)| self.missing_entry(browser.board, today, membership)),
            is_exposed,
            key: self.key.clone(),
            board: self.browser.as_ref().map(|browser| browser.view(today)),
            robots: if self.browser.as_ref().is_some_and(|it| it.lacks_rivals(today)) { robots } else { Vec::new() },
        }
    }

    /// This week's board speaks of today's run.
    fn missing_entry(&self, shown: Board, today: Day, membership: &Membership) -> Option<EntryState> {
        let day = match shown.period {
            Period::Day(day) => day,
            week => (week == Period::week_of(today)).then_some(today)?,
        };
        let delivery = membership.runs.get(&shown.mode.key(), day)?;
        let (score, _) = delivery.queued().or(delivery.refusal())?;
        self.entry(Board { period: Period::Day(day), ..shown }, score, membership)
    }

    /// Nothing that was learnt of one server or player holds for another. Another tab may have changed either.
    fn aim(&mut self, member: &Member) {
        let was_known = self.client.secret.is_some();
        let is_new = self.client.aim(&member.server, member.secret(), member.is_sending());
        if is_new {
            (self.sender, self.places) = Default::default();
        }
        if is_new || !was_known && self.client.secret.is_some() {
            self.browser.iter_mut().for_each(|browser| browser.reload(&mut self.client));
        }
    }

    fn take_key(&mut self, text: &str, member: &mut Member) {
        let Some(view) = &mut self.key else { return };
        let taken = key::read(text, &member.server).map(|secret| member.set_secret(secret));
        view.outcome = Some(taken.err().unwrap_or(KeyOutcome::Taken));
    }

    fn show(&mut self, board: Board) {
        self.browser = Some(Browser::open(board, &mut self.client));
    }
}
