//! A server's boards, which judge entries by the real rules. Its time is the page's, which starts at [`NOON`].

use std::cmp::Reverse;

use ::replay::Replay;
use arcade::{HttpRequest, HttpResponse};
use boards::{Board, Entry, Grant, Period, Place, Refusal, Refused, Removed, Request, Secret, Standings, You};
use games::Day;
use serde_json::to_vec;

pub const DAY: Day = 20_819;
pub const NOON: u32 = DAY * 86_400 + 43_200;

pub struct Row {
    pub board: Board,
    pub player: Secret,
    pub run: Replay,
}

#[derive(Default)]
pub struct StandIn {
    /// In milliseconds.
    pub now: f64,
    /// The best first.
    pub rows: Vec<Row>,
    /// Every request is answered with this, and changes nothing.
    pub fault: Option<(u16, Vec<u8>)>,
    /// Each entry that would be taken is refused for this reason.
    pub objection: Option<Refusal>,
    /// An entry or a removal is carried out, and its answer never arrives.
    pub loses_answers: bool,
    pub asked: Vec<HttpRequest>,
    /// Every run that has gone onto a board, in order.
    pub taken: Vec<Replay>,
    pub removals: usize,
}

impl StandIn {
    pub fn go_down(&mut self) {
        self.fault = Some((0, Vec::new()));
    }

    pub fn refusing(&mut self, refusal: Refusal) {
        self.fault = Some(refused(refusal));
    }

    /// Of the requests whose method and URL start so.
    pub fn count(&self, start: &str) -> usize {
        self.asked.iter().filter(|it| format!("{} {}", it.method, it.url).starts_with(start)).count()
    }

    pub fn scores(&self) -> Vec<u64> {
        self.rows.iter().map(|row| row.run.header().score).collect()
    }

    pub fn best_on(&self, day: Day) -> Option<u64> {
        self.rows.iter().find(|row| row.board.period == Period::Day(day)).map(|row| row.run.header().score)
    }

    pub fn answer(&mut self, request: HttpRequest) -> HttpResponse {
        let (status, body) = self.fault.clone().unwrap_or_else(|| self.carry_out(&request).unwrap_or_else(refused));
        let is_lost = self.loses_answers && (request.method == "DELETE" || !request.body.is_empty());
        let (id, (status, body)) = (request.id, if is_lost { (0, Vec::new()) } else { (status, body) });
        self.asked.push(request);
        HttpResponse { id, status, body }
    }

    fn carry_out(&mut self, request: &HttpRequest) -> Result<(u16, Vec<u8>), Refusal> {
        let target = &request.url[request.url.find("/boards/").unwrap()..];
        let body = match Request::read(request.method, target, request.authorization.as_deref().map(str::as_bytes))? {
            Request::Standings(board, _, viewer) => to_vec(&self.standings(board, viewer)),
            Request::Replay(board, _, rank) => Ok(self.on(board).nth(rank as usize - 1).unwrap().run.as_bytes().into()),
            Request::Ticket(board, player) => {
                self.check_date(board)?;
                to_vec(&Grant { ticket: self.now.to_string(), place: self.place(board, player) })
            }
            Request::Entry(board, player, ticket) => to_vec(&self.enter(board, player, &ticket, &request.body)?),
            Request::Removal(player) => {
                self.removals += 1;
                to_vec(&Removed { removed: self.rows.extract_if(.., |row| row.player == player).count() })
            }
        };
        Ok((200, body.unwrap()))
    }

    /// A ticket is the time at which it was given.
    fn enter(&mut self, board: Board, player: Secret, ticket: &str, file: &[u8]) -> Result<Option<Place>, Refusal> {
        self.check_date(board)?;
        let run = boards::admit(board.mode, board.period.first_day(), file).unwrap();
        let waited = self.now - ticket.parse::<f64>().unwrap();
        assert!(waited >= run.length().as_secs_f64() * 1000.0 - 0.001, "it came too soon");
        let score = boards::verify(&run, &mut || true).unwrap().score;
        if self.place(board, player).is_none_or(|place| score > place.score) {
            self.objection.map_or(Ok(()), Err)?;
            self.rows.retain(|row| (row.board, row.player) != (board, player));
            self.taken.push(run.clone());
            self.rows.push(Row { board, player, run });
            self.rows.sort_by_key(|row| Reverse(row.run.header().score));
        }
        Ok(self.place(board, player))
    }

    fn check_date(&self, board: Board) -> Result<(), Refusal> {
        let now = u64::from(NOON) + self.now as u64 / 1000;
        boards::is_today_somewhere(board.period.first_day(), now).then_some(()).ok_or(Refusal::NotToday)
    }

    fn standings(&self, board: Board, viewer: Option<Secret>) -> Standings {
        let entry = |(rank, row): (u64, &Row)| Entry {
            rank,
            name: "Milmoli".into(),
            emoji: "🦊".into(),
            score: row.run.header().score,
            replay: format!("{}/{rank:032x}.emojireplay", board.path()),
            is_you: Some(row.player) == viewer,
        };
        let entries = Vec::from_iter((1..).zip(self.on(board)).map(entry));
        let you = viewer.and_then(|it| self.place(board, it)).map(|place| You { place, neighbours: Vec::new() });
        Standings { total: entries.len() as u64, entries, you }
    }

    fn place(&self, board: Board, player: Secret) -> Option<Place> {
        let (rank, row) = (1..).zip(self.on(board)).find(|(_, row)| row.player == player)?;
        Some(Place::new(rank, row.run.header().score, self.on(board).count() as u64))
    }

    fn on(&self, board: Board) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.board == board)
    }
}

fn refused(refusal: Refusal) -> (u16, Vec<u8>) {
    (refusal.status(), to_vec(&Refused::from(refusal)).unwrap())
}
