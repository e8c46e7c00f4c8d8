//! What a run can do only if it is in a room.

use std::time::Duration;

use net::Session;
use profile::Moment;

use super::Play;
use crate::cabinets::{Counted, Networked};
use crate::clock::STALL;
use crate::context::Context;

impl Play {
    /// Takes up a run in a room, which the player has come back to. Call it before the first report.
    pub fn resume(&mut self, counted: &Counted) {
        self.networked().into_iter().for_each(|cabinet| cabinet.resume(counted));
        let feats = self.cabinet.feats();
        self.goals.tracker.resume(&feats);
        self.reporter.resume(&feats);
    }

    /// A run is known by when it began, so this makes it one with the run that began then.
    pub fn backdate(&mut self, began: Moment) {
        self.reporter.conditions.began = began;
    }

    pub fn is_online(&self) -> bool {
        self.is_online
    }

    pub fn networked(&mut self) -> Option<&mut dyn Networked> {
        self.cabinet.as_networked()
    }

    pub fn session(&mut self) -> Option<&mut Session> {
        self.networked()?.session()
    }

    /// A room's match can end while the player is paused.
    pub fn follow_room(&mut self, cx: &mut Context) {
        let Some(cabinet) = self.networked() else { return };
        cabinet.follow();
        if self.outcome().is_none() && self.end_if_decided(cx.outbox.sounds()) {
            cx.leave_screen();
        }
    }

    pub(super) fn stand_by(&mut self, span: Duration) {
        let is_over = self.outcome().is_some();
        let Some(cabinet) = self.cabinet.as_networked() else { return };
        if is_over && cabinet.session().is_none_or(|session| session.ending().is_some()) {
            self.is_online = false;
        } else {
            cabinet.stand_by(span.min(STALL));
        }
    }
}
