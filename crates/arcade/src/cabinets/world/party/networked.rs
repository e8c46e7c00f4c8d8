//! A match in a room.

use std::time::Duration;

use games::world::{Name, SEATS};
use goals::Feats;
use net::Session;

use super::backend::Guest;
use super::cabinet::PartyCabinet;
use crate::cabinets::capabilities::{Counted, Networked};
use crate::cabinets::world::company::people;

impl Networked for PartyCabinet {
    fn session(&mut self) -> Option<&mut Session> {
        self.guest_mut()?.session.as_mut()
    }

    fn follow(&mut self) {
        self.guest_mut().into_iter().for_each(Guest::follow);
    }

    fn stand_by(&mut self, span: Duration) {
        self.elapsed += span;
        self.backend.pass(span, true);
    }

    fn abandon(&mut self) {
        self.guest_mut().into_iter().for_each(|guest| guest.is_abandoned = true);
        self.session().into_iter().for_each(Session::leave);
    }

    fn take_session(&mut self) -> Option<Session> {
        self.guest_mut()?.session.take()
    }

    fn people(&self) -> [Option<Name>; SEATS] {
        self.guest().map(|guest| people(guest.client.occupants())).unwrap_or_default()
    }

    fn counted(&self) -> Option<Counted> {
        let guest = self.guest().filter(|guest| !guest.is_waiting())?;
        let since = guest.client.share().since();
        Some(Counted { feats: guest.feats.numbers(), has_result: guest.outcome().is_some(), since })
    }

    fn resume(&mut self, counted: &Counted) {
        let Some(guest) = self.guest_mut() else { return };
        guest.client.count_from(counted.since);
        (guest.feats, guest.was_counted) = (Feats::resume(&counted.feats), counted.has_result);
    }
}
