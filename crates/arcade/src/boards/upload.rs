//! Getting a queued run onto one board: a start ticket, a wait as long as the run, and then the entry.

use std::time::Duration;

use boards::{Board, Grant, Place, Refusal, Standings, is_today_somewhere};
use profile::Delivery;
use replay::Replay;

use super::client::{Call, Client, Trouble, read};
use super::member::Member;
use super::queue;
use super::retry::Retry;

/// A ticket brings the player's place, so a run that begins with one this old asks for another.
const STALE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub(super) enum Step {
    /// For the run that is being played, or else for the queued one.
    Ticket { is_for_play: bool },
    /// Of the run with this score.
    Entry(u64),
    /// The board has closed. It may have the run all the same, if only the answer to the entry was lost.
    Check,
}

/// What has been learnt of a board since the page opened.
pub(super) struct Upload {
    pub board: Board,
    pub place: Option<Place>,
    pub retry: Retry,
    /// When the queued run's next request may be made, if that is not yet.
    pub due_at: Option<Duration>,
    /// The server has said that it is not the board's day, and this device's clock says that it is. Either may be wrong.
    pub is_date_disputed: bool,
    is_closed: bool,
    /// With the time at which it came.
    ticket: Option<(String, Duration)>,
    /// The queued file, as it was last seen and decoded.
    file: String,
    run: Option<Replay>,
}

impl Upload {
    pub fn new(board: Board) -> Self {
        let (place, retry, due_at, ticket, file, run) = Default::default();
        Self { board, place, retry, due_at, is_date_disputed: false, is_closed: false, ticket, file, run }
    }

    pub fn has_ticket(&self) -> bool {
        self.ticket.is_some()
    }

    /// For when a run begins. A queued run keeps the ticket that it has been waiting on.
    pub fn prepare(&mut self, now: Duration, member: &Member, client: &mut Client) -> Option<(Call, Step)> {
        let is_stale = |came| now - came > STALE && self.queued_score(member).is_none();
        if now < self.retry.at || self.ticket.as_ref().is_some_and(|&(_, came)| !is_stale(came)) {
            return None;
        }
        self.place = None;
        Some(self.ask_for_ticket(true, client))
    }

    /// Takes the queued run off the queue if the board has as good a one, and otherwise works out when it may go on.
    /// Returns whether that is now.
    pub fn is_due(&mut self, now: Duration, member: &mut Member) -> bool {
        let Some((score, file)) = member.delivery(self.board).and_then(Delivery::queued) else { return false };
        if self.place.is_some_and(|place| place.score >= score) {
            member.change(self.board, Delivery::settle);
            return false;
        }
        if self.file != file {
            (self.file, self.run) = (file.into(), queue::read(file));
        }
        let Some(run) = self.run.as_ref().filter(|run| run.header().score == score) else {
            self.give_up(Refusal::Altered, member);
            return false;
        };
        let ready_at = self.ticket.as_ref().map_or(now, |(_, came)| *came + run.length());
        self.due_at = Some(ready_at.max(self.retry.at)).filter(|&at| now < at);
        self.due_at.is_none()
    }

    /// The next request for a run that [is due](Self::is_due).
    pub fn go_on(&self, client: &mut Client) -> (Call, Step) {
        let path = self.board.path();
        match self.ticket.as_ref().zip(self.run.as_ref()) {
            _ if self.is_closed => (client.call_as_player("GET", &format!("{path}?limit=1"), &[]), Step::Check),
            Some(((ticket, _), run)) => {
                let call = client.call_as_player("POST", &format!("{path}?ticket={ticket}"), run.as_bytes());
                (call, Step::Entry(run.header().score))
            }
            None => self.ask_for_ticket(false, client),
        }
    }

    /// Returns whether the board has changed.
    pub fn hear(&mut self, step: Step, answer: Result<Vec<u8>, Trouble>, now: Duration, member: &mut Member) -> bool {
        let outcome = answer.and_then(|body| self.learn(step, &body, now));
        let is_off_date = outcome == Err(Trouble::Refused(Refusal::NotToday));
        self.is_date_disputed = is_off_date && is_today_somewhere(self.board.period.first_day(), member.now.into());
        let queued = self.queued_score(member);
        let is_about_queued = match step {
            Step::Ticket { is_for_play } => !is_for_play,
            Step::Entry(score) => queued == Some(score),
            Step::Check => true,
        };
        match (outcome, step) {
            (Ok(()), Step::Check) if queued > self.place.map(|place| place.score) => {
                self.give_up(Refusal::NotToday, member)
            }
            // Its entry may yet fail, and must then wait longer than before.
            (Ok(()), Step::Ticket { is_for_play: false }) => {}
            (Ok(()), _) => self.retry = Retry::default(),
            _ if is_off_date && is_about_queued && !self.is_date_disputed && !self.is_closed => {
                (self.is_closed, self.ticket) = (true, None);
            }
            (Err(Trouble::Refused(reason)), _) if is_about_queued && is_final(reason) && !self.is_date_disputed => {
                self.give_up(reason, member);
            }
            (Err(trouble), _) => {
                self.ticket.take_if(|_| trouble == Trouble::Refused(Refusal::BadTicket));
                self.retry.fail(now);
            }
        }
        // At once, since the player may have turned the sending off or begun another run meanwhile.
        if queued.is_some() && queued <= self.place.map(|place| place.score) {
            member.change(self.board, Delivery::settle);
        }
        outcome.is_ok() && matches!(step, Step::Entry(_))
    }

    fn learn(&mut self, step: Step, body: &[u8], now: Duration) -> Result<(), Trouble> {
        (self.ticket, self.place) = match step {
            Step::Ticket { .. } => read(body).map(|Grant { ticket, place }| (Some((ticket, now)), place))?,
            Step::Entry(score) => {
                // Any other answer would have the run sent again at once, for ever.
                (
                    None,
                    Some(Some(read::<Place>(body)?).filter(|place| place.score >= score).ok_or(Trouble::Unreachable)?),
                )
            }
            Step::Check => (None, read::<Standings>(body)?.you.map(|you| you.place)),
        };
        self.is_closed = false;
        Ok(())
    }

    fn ask_for_ticket(&self, is_for_play: bool, client: &mut Client) -> (Call, Step) {
        (client.call_as_player("POST", &(self.board.path() + "/tickets"), &[]), Step::Ticket { is_for_play })
    }

    fn queued_score(&self, member: &Member) -> Option<u64> {
        Some(member.delivery(self.board)?.queued()?.0)
    }

    fn give_up(&mut self, reason: Refusal, member: &mut Member) {
        self.is_closed = false;
        if self.queued_score(member).is_some() {
            member.change(self.board, |delivery| queue::refuse(delivery, reason));
        }
    }
}

/// Whether the same run would always be refused.
fn is_final(reason: Refusal) -> bool {
    use Refusal::*;
    !matches!(reason, BadTicket | TooSoon | TooManyRequests | Busy | Full | Unavailable)
}
