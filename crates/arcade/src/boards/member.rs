use boards::{Board, Period, Secret};
use games::{Day, Mode};
use profile::{Delivery, Membership, Moment};

use super::queue;
use crate::records::Records;

/// The player on one server's boards, as the profile has it.
pub(crate) struct Member<'a> {
    pub records: &'a mut Records,
    /// Its `Address::root`.
    pub server: String,
    pub now: Moment,
}

impl Member<'_> {
    /// `None` until the player has a secret there.
    pub(super) fn get(&self) -> Option<&Membership> {
        self.records.profile().boards.get(&self.server)
    }

    pub(super) fn is_sending(&self) -> bool {
        self.get().is_some_and(Membership::is_sending)
    }

    /// `fresh` becomes the secret, if there is none yet.
    pub(super) fn toggle_sending(&mut self, fresh: Secret) {
        let has_secret = self.secret().is_some();
        let (is_on, now) = (!has_secret || !self.is_sending(), self.now);
        if !has_secret {
            self.set_secret(fresh);
        }
        self.edit().set_sending(is_on, now);
        if is_on {
            queue::start(self.records, &self.server, now);
        }
    }

    pub(super) fn secret(&self) -> Option<Secret> {
        Secret::parse(self.get()?.secret())
    }

    pub(super) fn set_secret(&mut self, secret: Secret) {
        let now = self.now;
        self.edit().set_secret(secret.to_string(), now);
    }

    pub(super) fn request_removal(&mut self) {
        let now = self.now;
        if self.get().is_some() {
            self.edit().request_removal(now);
        }
    }

    pub(super) fn note_removal(&mut self, secret: &str) {
        let now = self.now;
        self.edit().note_removal(secret, now);
    }

    /// Those of the modes that this build has.
    pub(super) fn deliveries(&self) -> impl Iterator<Item = (Board, &Delivery)> {
        self.get().into_iter().flat_map(|membership| membership.runs.all()).filter_map(|delivery| {
            let mode = Mode::all().find(|mode| mode.key() == delivery.mode)?;
            Some((Board { mode, period: Period::Day(delivery.day) }, delivery))
        })
    }

    /// That day's, on which the player may have an entry. A server is told who is asking only while they send to it.
    pub(super) fn boards_of(&self, day: Day) -> Vec<Board> {
        let boards = self.deliveries().map(|(board, _)| board);
        boards.filter(|board| self.is_sending() && board.period == Period::Day(day)).collect()
    }

    pub(super) fn delivery(&self, board: Board) -> Option<&Delivery> {
        self.get()?.runs.get(&board.mode.key(), board.period.first_day())
    }

    pub(super) fn change(&mut self, board: Board, change: impl FnOnce(&mut Delivery)) {
        if self.delivery(board).is_some()
            && let Some(delivery) = self.edit().runs.get_mut(&board.mode.key(), board.period.first_day())
        {
            change(delivery);
        }
    }

    fn edit(&mut self) -> &mut Membership {
        self.records.edit().boards.get_mut(&self.server)
    }
}
