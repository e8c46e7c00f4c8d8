//! Does what the profile says is owed to a server: first any removal, and then the queued runs.

use std::time::Duration;

use boards::{Board, OWN_ENTRIES, Place, Refusal, Removed, Secret};
use profile::Membership;
use serde::Serialize;
use ts_rs::TS;

use super::client::{Call, Client, read};
use super::member::Member;
use super::queue;
use super::retry::Retry;
use super::upload::{Step, Upload};

/// How one run stands with its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "state", content = "detail", rename_all = "camelCase")]
pub enum EntryState {
    /// For this many seconds. A run that began without a start ticket must wait as long as it took to play.
    Waiting(u32),
    Sending,
    /// It could not be sent, and will be tried again.
    Delayed,
    /// Likewise, because the server has another date than this device.
    OffDate,
    Refused(Refusal),
    Placed(Place),
    /// The player has a better run of that day, which has this place or is yet to be sent.
    Beaten(Option<Place>),
    NoScore,
    Slowed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Removal {
    UnderWay,
    Done,
    /// It will be tried again, even after a reload.
    Failed,
}

enum Request {
    Upload(Board, Step),
    /// Of the entries under this secret.
    Removal(String),
}

/// One request is under way at a time, so that a removal never overtakes an entry.
#[derive(Default)]
pub(super) struct Sender {
    now: Duration,
    uploads: Vec<Upload>,
    under_way: Option<(Call, Request)>,
    removal_retry: Retry,
    is_removal_waiting: bool,
    has_just_removed: bool,
    has_ticket_for_run: bool,
}

impl Sender {
    pub fn pass(&mut self, span: Duration) {
        self.now += span;
    }

    /// The player is looking, or has just done something about it.
    pub fn hurry(&mut self) {
        self.uploads.iter_mut().for_each(|upload| upload.retry.hurry());
        self.removal_retry.hurry();
        self.has_just_removed = false;
    }

    /// Returns whether a board has changed.
    pub fn take_answer(&mut self, member: &mut Member, client: &mut Client) -> bool {
        let Some(answer) = self.under_way.as_ref().and_then(|(call, _)| client.answer(*call)) else { return false };
        let now = self.now;
        match self.under_way.take() {
            Some((_, Request::Upload(board, step))) => self.upload(board).hear(step, answer, now, member),
            Some((_, Request::Removal(secret))) => {
                self.has_just_removed = answer.and_then(|body| read::<Removed>(&body)).is_ok();
                if self.has_just_removed {
                    member.note_removal(&secret);
                    (self.uploads, self.removal_retry) = Default::default();
                } else {
                    self.removal_retry.fail(now);
                }
                self.has_just_removed
            }
            None => false,
        }
    }

    /// Makes the next request, if one is due. A run of the board that is `in_play` waits, since it may yet be beaten.
    pub fn send(&mut self, in_play: Option<Board>, member: &mut Member, client: &mut Client) {
        self.uploads.iter_mut().for_each(|upload| upload.due_at = None);
        let removal = member.get().and_then(Membership::due_removal).map(String::from);
        self.is_removal_waiting = removal.is_some() && self.now < self.removal_retry.at;
        match removal {
            Some(secret) => self.remove(secret, member, client),
            None if member.is_sending() && client.secret.is_some() => {
                self.prepare_for(in_play, member, client);
                self.send_queue(in_play, member, client);
            }
            None => {}
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.under_way.is_some()
    }

    /// Until there is next something to send.
    pub fn wait(&self) -> Option<Duration> {
        let removal = self.is_removal_waiting.then_some(self.removal_retry.at);
        let first = self.uploads.iter().filter_map(|upload| upload.due_at).chain(removal).min()?;
        Some(first.saturating_sub(self.now))
    }

    pub fn removal(&self, membership: &Membership) -> Option<Removal> {
        match membership.due_removal() {
            Some(_) if self.is_removal_waiting => Some(Removal::Failed),
            Some(_) => Some(Removal::UnderWay),
            None => self.has_just_removed.then_some(Removal::Done),
        }
    }

    /// Of a run that a board would take. `None` if it has left the queue, and the board has not said where it is.
    pub fn state(&self, board: Board, score: u64, membership: &Membership) -> Option<EntryState> {
        let delivery = membership.runs.get(&board.mode.key(), board.period.first_day());
        let Some(delivery) = delivery.filter(|it| it.has_noted(0, score)) else {
            // No replay could be kept of it.
            return Some(EntryState::Refused(Refusal::TooLong));
        };
        let upload = self.uploads.iter().find(|upload| upload.board == board);
        let (place, queued) = (upload.and_then(|it| it.place), delivery.queued().map_or(0, |(score, _)| score));
        match (place, delivery.refusal()) {
            _ if queued > score => Some(EntryState::Beaten(None)),
            _ if queued == score => Some(self.state_in_queue(upload)),
            (_, Some((refused, reason))) if refused == score => Some(EntryState::Refused(queue::reason(reason))),
            (Some(place), _) if place.score == score => Some(EntryState::Placed(place)),
            (Some(place), _) if place.score > score => Some(EntryState::Beaten(Some(place))),
            _ => None,
        }
    }

    fn state_in_queue(&self, upload: Option<&Upload>) -> EntryState {
        let wait = upload.and_then(|it| it.due_at).map_or(0, |at| at.saturating_sub(self.now).as_secs() as u32);
        match upload {
            _ if self.is_removal_waiting => EntryState::Delayed,
            Some(upload) if upload.is_date_disputed => EntryState::OffDate,
            Some(upload) if self.now < upload.retry.at => EntryState::Delayed,
            _ if wait > 1 => EntryState::Waiting(wait),
            _ => EntryState::Sending,
        }
    }

    fn remove(&mut self, secret: String, member: &mut Member, client: &mut Client) {
        match Secret::parse(&secret) {
            // It has been damaged, and no server can have entries under it.
            None => member.note_removal(&secret),
            Some(_) if self.under_way.is_some() || self.is_removal_waiting => {}
            owner => self.under_way = Some((client.call("DELETE", OWN_ENTRIES, owner, &[]), Request::Removal(secret))),
        }
    }

    fn prepare_for(&mut self, in_play: Option<Board>, member: &Member, client: &mut Client) {
        let now = self.now;
        if let Some(board) = in_play.filter(|_| !self.has_ticket_for_run && self.under_way.is_none()) {
            let request = self.upload(board).prepare(now, member, client);
            self.under_way = request.map(|(call, step)| (call, Request::Upload(board, step)));
        }
        // One that came later in the run would hold its entry back.
        self.has_ticket_for_run = in_play.is_some_and(|board| self.upload(board).has_ticket());
    }

    fn send_queue(&mut self, in_play: Option<Board>, member: &mut Member, client: &mut Client) {
        let queued = member.deliveries().filter(|&(board, it)| it.queued().is_some() && Some(board) != in_play);
        for board in Vec::from_iter(queued.map(|(board, _)| board)) {
            let (now, is_free) = (self.now, self.under_way.is_none());
            let upload = self.upload(board);
            if upload.is_due(now, member) && is_free {
                let (call, step) = upload.go_on(client);
                self.under_way = Some((call, Request::Upload(board, step)));
            }
        }
    }

    fn upload(&mut self, board: Board) -> &mut Upload {
        let index = self.uploads.iter().position(|upload| upload.board == board).unwrap_or(self.uploads.len());
        if index == self.uploads.len() {
            self.uploads.push(Upload::new(board));
        }
        &mut self.uploads[index]
    }
}
