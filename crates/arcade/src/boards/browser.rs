//! The board that is on screen.

use boards::{Board, Entry, Period, Standings};
use games::Day;
use serde::Serialize;
use ts_rs::TS;

use super::client::{Call, Client, Trouble, read};

const TOP: usize = 10;
/// Each press of "More" adds this many.
const MORE: usize = 40;
/// With this many entries, a board needs no robots.
const ENOUGH_RIVALS: u64 = 4;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    /// Its day, or its week's Monday.
    pub day: Day,
    pub is_week: bool,
    /// It is today's, or this week's.
    pub is_current: bool,
    /// With every page so far. `None` until the first has come.
    pub standings: Option<Standings>,
    pub is_loading: bool,
    /// Of the last request, for a page or for a replay.
    pub trouble: Option<Trouble>,
    pub can_race: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Watch,
    Race,
}

/// An entry's file.
pub(crate) struct Fetched {
    pub purpose: Purpose,
    pub rank: u64,
    pub file: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Wanted {
    Top,
    More,
    File(Purpose, u64),
}

pub(super) struct Browser {
    pub board: Board,
    standings: Option<Standings>,
    trouble: Option<Trouble>,
    /// A new request takes the place of any other.
    under_way: Option<(Call, Wanted)>,
}

impl Browser {
    pub fn open(board: Board, client: &mut Client) -> Self {
        let mut browser = Self { board, standings: None, trouble: None, under_way: None };
        browser.reload(client);
        browser
    }

    /// What is shown stays until the answer comes.
    pub fn reload(&mut self, client: &mut Client) {
        self.ask(&format!("{}?limit={TOP}", self.board.path()), Wanted::Top, client);
    }

    /// The same, but not in place of a replay that the player is waiting for.
    pub fn refresh(&mut self, client: &mut Client) {
        if !matches!(self.under_way, Some((_, Wanted::File(..)))) {
            self.reload(client);
        }
    }

    pub fn show_more(&mut self, client: &mut Client) {
        let shown = self.standings.as_ref().map_or(0, |standings| standings.entries.len());
        self.ask(&format!("{}?offset={shown}&limit={MORE}", self.board.path()), Wanted::More, client);
    }

    /// `path` must be that of an entry on screen.
    pub fn fetch(&mut self, path: &str, purpose: Purpose, client: &mut Client) {
        let rank = self.entries().find(|entry| entry.replay == path).map(|entry| entry.rank);
        if let Some(rank) = rank.filter(|_| path.starts_with("/boards/")) {
            self.ask(path, Wanted::File(purpose, rank), client);
        }
    }

    pub fn take_answer(&mut self, client: &mut Client) -> Option<Fetched> {
        let (call, wanted) = self.under_way?;
        let answer = client.answer(call)?;
        self.under_way = None;
        match (wanted, answer) {
            (Wanted::File(purpose, rank), Ok(file)) => return Some(Fetched { purpose, rank, file }),
            (_, answer) => match answer.and_then(|body| read(&body)) {
                Ok(page) => self.show(page, matches!(wanted, Wanted::More)),
                Err(trouble) => self.trouble = Some(trouble),
            },
        }
        None
    }

    pub fn is_under_way(&self) -> bool {
        self.under_way.is_some()
    }

    /// Whether it is today's, and has few people to race or cannot be reached.
    pub fn lacks_rivals(&self, today: Day) -> bool {
        self.board.period == Period::Day(today)
            && self.standings.as_ref().map_or(self.trouble.is_some(), |standings| standings.total < ENOUGH_RIVALS)
    }

    pub fn view(&self, today: Day) -> BoardView {
        let Board { mode, period } = self.board;
        BoardView {
            day: period.first_day(),
            is_week: matches!(period, Period::Week(_)),
            is_current: period.stepped(1).first_day() > today,
            standings: self.standings.clone(),
            is_loading: self.is_under_way(),
            trouble: self.trouble,
            can_race: mode.has_ghost || mode.has_pace,
        }
    }

    /// A board may have moved between two pages, which would show an entry twice.
    fn show(&mut self, mut page: Standings, is_more: bool) {
        if let Some(Standings { entries: mut earlier, .. }) = self.standings.take().filter(|_| is_more) {
            page.entries.retain(|new| earlier.iter().all(|entry| entry.replay != new.replay));
            earlier.append(&mut page.entries);
            page.entries = earlier;
        }
        self.standings = Some(page);
    }

    fn ask(&mut self, path: &str, wanted: Wanted, client: &mut Client) {
        // A page marks the player's own row, but a file is the same for everybody.
        let secret = client.secret.filter(|_| !matches!(wanted, Wanted::File(..)));
        (self.under_way, self.trouble) = (Some((client.call("GET", path, secret, &[]), wanted)), None);
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.standings
            .iter()
            .flat_map(|shown| shown.entries.iter().chain(shown.you.iter().flat_map(|you| &you.neighbours)))
    }
}
