use std::time::Duration;

use games::world::party::{Event, Input, Order, Party};
use games::world::{Angle, Controls, Seat};
use games::{Outcome, Run};
use goals::Feats;
use net::Session;
use net::party::{Client, Places};

use super::picture::Picture;
use crate::cabinets::timeline::Timeline;

/// What plays the match.
pub(super) enum Backend {
    /// The app itself, from the player's controls or from a replay.
    Local(Box<Timeline<Party>>),
    Online(Box<Guest>),
}

pub(super) struct Guest {
    /// `None` once it has gone on to the next match.
    pub session: Option<Session>,
    pub client: Client,
    pub feats: Feats,
    /// The connection was lost for good before the end.
    pub is_abandoned: bool,
    /// An earlier page saw the match end, and has counted it.
    pub was_counted: bool,
}

impl Backend {
    /// As far as it is decided.
    pub fn run(&self) -> &Run<Party> {
        match self {
            Self::Local(timeline) => timeline.run(),
            Self::Online(guest) => guest.client.confirmed(),
        }
    }

    pub fn pass(&mut self, span: Duration, is_away: bool) {
        match self {
            Self::Local(timeline) => timeline.advance(span),
            Self::Online(guest) => {
                let Some(session) = &mut guest.session else { return };
                session.pass(span);
                guest.client.pass(span, is_away, session);
            }
        }
    }

    /// A room takes none but the player's own controls.
    pub fn order(&mut self, seat: Seat, order: Order) {
        if let Self::Local(timeline) = self {
            timeline.apply(Input { seat, order });
        }
    }

    /// A room knows the seat without being told.
    pub fn hold(&mut self, seat: Seat, walk: Option<Angle>, dash: bool) {
        match self {
            Self::Local(timeline) => {
                let is_new = timeline.game().field.runner(seat).walk != walk;
                for order in is_new.then_some(Order::Walk(walk)).into_iter().chain(dash.then_some(Order::Dash)) {
                    timeline.apply(Input { seat, order });
                }
            }
            Self::Online(guest) => guest.client.hold(Controls { walk, attack: dash, ..Controls::default() }),
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        match self {
            Self::Local(timeline) => timeline.take_events(),
            Self::Online(guest) => guest.client.take_shown(),
        }
    }

    pub fn picture(&self) -> Picture<'_> {
        match self {
            Self::Local(timeline) => {
                let party = timeline.game();
                let places = Places::between(party, &party.after_tick(), timeline.fraction());
                Picture { foreseen: party, places, lead: 0 }
            }
            Self::Online(guest) => {
                let client = &guest.client;
                Picture { foreseen: client.foreseen(), places: client.places(), lead: client.lead() }
            }
        }
    }
}

impl Guest {
    pub fn new(session: Session, client: Client) -> Self {
        Self { session: Some(session), client, feats: Feats::default(), is_abandoned: false, was_counted: false }
    }

    /// Plays what the room has sent.
    pub fn follow(&mut self) {
        if let Some(session) = &mut self.session {
            self.client.follow(session, |party, event| self.feats.note_deed(party, event));
        }
        let (party, has_won) = (self.client.confirmed().game(), self.outcome() == Some(Outcome::Won));
        self.feats.note_share(party.followed, &self.client.share().rounds(party), has_won);
    }

    /// `None` unless the match is over, and the player had a part in it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.client.share().outcome(self.client.confirmed().game())
    }

    pub fn points(&self) -> u32 {
        self.client.share().points(self.client.confirmed().game())
    }

    /// The room is between matches, and the last was none of the player's.
    pub fn is_waiting(&self) -> bool {
        self.client.lobby().is_some() && self.outcome().is_none()
    }
}
