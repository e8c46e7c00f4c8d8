use serde::{Deserialize, Serialize};

use super::delivery::Deliveries;
use crate::chosen::Chosen;
use crate::merge::merge_fields;
use crate::table::Table;
use crate::time::Moment;

/// Who the player is on one server's boards, and what the game has yet to do there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Membership {
    secret: Chosen<String>,
    /// Daily runs go to these boards.
    sending: Chosen<bool>,
    /// Each secret that the player has had here, and whether its entries have yet to be removed.
    removing: Table<String, Chosen<bool>>,
    pub runs: Deliveries,
}

impl Membership {
    pub fn secret(&self) -> &str {
        &self.secret
    }

    /// The last one is remembered, so that its entries can still be removed.
    pub fn set_secret(&mut self, secret: String, now: Moment) {
        self.remember_secret();
        self.secret.choose(secret, now);
        self.remember_secret();
    }

    pub fn is_sending(&self) -> bool {
        *self.sending
    }

    pub fn set_sending(&mut self, is_on: bool, now: Moment) {
        self.sending.choose(is_on, now);
    }

    /// Also stops the sending, and empties the queue.
    pub fn request_removal(&mut self, now: Moment) {
        self.set_sending(false, now);
        self.runs.settle_all();
        self.remember_secret();
        self.removing.iter_mut().for_each(|(_, is_due)| is_due.choose(true, now));
    }

    /// A secret whose entries have yet to be removed.
    pub fn due_removal(&self) -> Option<&str> {
        self.removing.iter().find(|(_, is_due)| ***is_due).map(|(secret, _)| secret.as_str())
    }

    pub fn note_removal(&mut self, secret: &str, now: Moment) {
        self.removing.entry(secret.into()).choose(false, now);
    }

    /// Returns all that it had, and is left with no secret.
    pub(super) fn hand_over(&mut self, now: Moment) -> Self {
        self.remember_secret();
        let whole = self.clone();
        self.secret.choose(String::new(), now);
        self.set_sending(false, now);
        self.runs.settle_all();
        self.removing.iter_mut().for_each(|(_, is_due)| is_due.choose(false, now));
        whole
    }

    fn remember_secret(&mut self) {
        if !self.secret.is_empty() {
            self.removing.entry(self.secret.to_string());
        }
    }
}

merge_fields!(Membership: secret, sending, removing, runs);
