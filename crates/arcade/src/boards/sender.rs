//! Gets the player's best daily runs onto their boards.
//!
//! Nothing is stored of what has been sent. A start ticket comes with the player's place, so after a reload, or on
//! another server, or one that has lost its data, a run is sent again just if the board lacks it.

use std::time::Duration;

use boards::{Board, Grant, OWN_ENTRIES, Place, Refusal, Removed};
use replay::Replay;
use serde::Serialize;
use ts_rs::TS;

use super::client::{Call, Client, Trouble, read};

/// A ticket brings the player's place, so a run that begins with one this old asks for another.
const STALE: Duration = Duration::from_secs(60);
const FIRST_RETRY: Duration = Duration::from_secs(2);
const SLOWEST_RETRY: Duration = Duration::from_secs(120);

/// How the player's best run of a day stands with its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "state", content = "detail", rename_all = "camelCase")]
pub enum EntryState {
    /// For this many seconds. A run that began without a start ticket must wait as long as it took to play.
    Waiting(u32),
    Sending,
    /// It could not be sent, and will be tried again.
    Delayed,
    Refused(Refusal),
    Placed(Place),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Removal {
    UnderWay,
    Done,
    Failed,
}

struct Progress {
    board: Board,
    /// With the time at which it came.
    ticket: Option<(String, Duration)>,
    place: Option<Place>,
    /// With the score of the run that was refused.
    refused: Option<(u64, Refusal)>,
    /// When the run that is waiting may go.
    due_at: Option<Duration>,
}

impl Progress {
    fn lacks(&self, score: u64) -> bool {
        score > self.place.map_or(0, |place| place.score).max(self.refused.map_or(0, |(score, _)| score))
    }
}

#[derive(Clone, Copy)]
enum Step {
    /// For the run with this score, or for one that is being played.
    Ticket(Board, u64),
    Entry(Board, u64),
    Removal,
}

/// One request is under way at a time, so that a removal never overtakes an entry.
#[derive(Default)]
pub(super) struct Sender {
    now: Duration,
    boards: Vec<Progress>,
    under_way: Option<(Call, Step)>,
    back_off: Duration,
    retry_at: Duration,
    pub removal: Option<Removal>,
    has_ticket_for_run: bool,
}

impl Sender {
    pub fn pass(&mut self, span: Duration) {
        self.now += span;
    }

    /// The player is looking, or has just done something about it.
    pub fn hurry(&mut self) {
        self.retry_at = self.now;
        self.removal.take_if(|removal| *removal != Removal::UnderWay);
    }

    /// Returns whether a board has changed.
    pub fn take_answer(&mut self, client: &mut Client) -> bool {
        let Some((step, answer)) = self.under_way.and_then(|(call, step)| Some((step, client.answer(call)?))) else {
            return false;
        };
        self.under_way = None;
        let (Step::Ticket(board, score) | Step::Entry(board, score)) = step else {
            self.removal = Some(if answer.and_then(|body| read::<Removed>(&body)).is_ok() {
                Removal::Done
            } else {
                Removal::Failed
            });
            self.boards.clear();
            return true;
        };
        let (now, is_entry) = (self.now, matches!(step, Step::Entry(..)));
        let progress = self.progress(board);
        let outcome = answer.and_then(|body| {
            (progress.ticket, progress.place) = match is_entry {
                true => (None, Some(read(&body)?)),
                false => read(&body).map(|Grant { ticket, place }| (Some((ticket, now)), place))?,
            };
            Ok(())
        });
        match outcome {
            Ok(()) if is_entry || score == 0 => self.back_off = Duration::ZERO,
            Ok(()) => {}
            Err(Trouble::Refused(reason)) if is_final(reason) && score > 0 => progress.refused = Some((score, reason)),
            Err(trouble) => {
                progress.ticket.take_if(|_| trouble == Trouble::Refused(Refusal::BadTicket));
                self.back_off = (2 * self.back_off).clamp(FIRST_RETRY, SLOWEST_RETRY);
                self.retry_at = now + self.back_off;
            }
        }
        is_entry && outcome.is_ok()
    }

    /// Makes the next request, if one is due. A run of the board that is `in_play` waits, since it may yet be beaten.
    pub fn send(&mut self, runs: &[(Board, &Replay)], in_play: Option<Board>, client: &mut Client) {
        self.boards.iter_mut().for_each(|progress| progress.due_at = None);
        if self.under_way.is_none() && self.removal == Some(Removal::UnderWay) {
            self.under_way = Some((client.call("DELETE", OWN_ENTRIES, &[]), Step::Removal));
        }
        let now = self.now;
        let is_waiting =
            |board, it: &Progress| runs.iter().any(|(own, run)| *own == board && it.lacks(run.header().score));
        let wants_ticket = |board, it: &Progress| {
            it.ticket.as_ref().is_none_or(|(_, came)| now - *came > STALE && !is_waiting(board, it))
        };
        if let Some(board) =
            in_play.filter(|&board| !self.has_ticket_for_run && wants_ticket(board, self.progress(board)))
        {
            self.attempt(board, None, client);
        }
        // One that came later in the run would hold its entry back.
        self.has_ticket_for_run = in_play.is_some_and(|board| self.progress(board).ticket.is_some());
        for &(board, run) in runs.iter().filter(|&&(board, _)| Some(board) != in_play) {
            if self.progress(board).lacks(run.header().score) {
                self.attempt(board, Some(run), client);
            }
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.under_way.is_some()
    }

    /// Until there is next something to send.
    pub fn wait(&self) -> Option<Duration> {
        self.boards.iter().filter_map(|progress| progress.due_at).min().map(|at| at.saturating_sub(self.now))
    }

    pub fn state(&self, board: Board, score: u64) -> Option<EntryState> {
        let progress = self.boards.iter().find(|progress| progress.board == board)?;
        let wait = progress.due_at.map_or(0, |at| at.saturating_sub(self.now).as_secs() as u32);
        match progress.refused {
            _ if progress.lacks(score) && self.now < self.retry_at => Some(EntryState::Delayed),
            _ if progress.lacks(score) && wait > 1 => Some(EntryState::Waiting(wait)),
            _ if progress.lacks(score) => Some(EntryState::Sending),
            Some((refused, reason)) if refused == score => Some(EntryState::Refused(reason)),
            _ => progress.place.map(EntryState::Placed),
        }
    }

    fn attempt(&mut self, board: Board, run: Option<&Replay>, client: &mut Client) {
        let (now, retry_at, is_free) = (self.now, self.retry_at, self.under_way.is_none());
        let (progress, score) = (self.progress(board), run.map_or(0, |run| run.header().score));
        let entry = progress.ticket.as_ref().zip(run);
        let due_at = entry.map_or(now, |((_, came), run)| *came + run.length()).max(retry_at);
        if !is_free || now < due_at {
            progress.due_at = Some(due_at).filter(|_| now < due_at);
            return;
        }
        let (path, body, step) = match entry {
            Some(((ticket, _), run)) => (format!("?ticket={ticket}"), run.as_bytes(), Step::Entry(board, score)),
            None => ("/tickets".into(), &[][..], Step::Ticket(board, score)),
        };
        self.under_way = Some((client.call("POST", &(board.path() + &path), body), step));
    }

    fn progress(&mut self, board: Board) -> &mut Progress {
        let index = self.boards.iter().position(|progress| progress.board == board).unwrap_or(self.boards.len());
        if index == self.boards.len() {
            self.boards.push(Progress { board, ticket: None, place: None, refused: None, due_at: None });
        }
        &mut self.boards[index]
    }
}

/// Whether the same run would always be refused.
fn is_final(reason: Refusal) -> bool {
    use Refusal::*;
    !matches!(reason, BadTicket | TooSoon | TooManyRequests | Busy | Full | Unavailable)
}
