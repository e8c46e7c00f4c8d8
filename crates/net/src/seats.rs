//! Whose each of a room's seats is, and for how long it waits for them.

use std::time::Duration;

use games::Tick;
use games::world::{SEATS, SECOND, Seat};

use crate::authority::Authority;
use crate::protocol::{Batch, Token};

/// How long a seat is held before a bot gets it.
#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// For a player who sends no commands.
    pub silence: Duration,
    /// For one whose page has closed or is reloading.
    pub reload: Duration,
}

#[derive(Clone, Copy)]
enum Presence {
    /// The room's clock at their last command. One that came too late to be played counts, as they are not away.
    Heard(Tick),
    Unloaded(Tick),
    /// A bot has their figure, until they come back or a newcomer needs it.
    TimedOut,
}

pub struct Seats {
    timeouts: Timeouts,
    owners: [Option<(Token, Presence)>; SEATS],
}

impl Seats {
    pub fn new(timeouts: Timeouts) -> Self {
        Self { timeouts, owners: [None; SEATS] }
    }

    /// `None` if the room is full.
    pub fn join(&mut self, room: &mut dyn Authority, token: Token) -> Option<Seat> {
        let seat = room.join()?;
        self.owners[seat.index()] = Some((token, Presence::Heard(room.clock())));
        Some(seat)
    }

    /// The seat that this token still leads to.
    pub fn find(&self, token: Token) -> Option<Seat> {
        Seat::ALL.into_iter().find(|seat| self.owners[seat.index()].is_some_and(|(theirs, _)| theirs == token))
    }

    /// Whether it is a person's now, and not a bot's.
    pub fn is_taken(&self, seat: Seat) -> bool {
        matches!(self.owners[seat.index()], Some((_, Presence::Heard(_) | Presence::Unloaded(_))))
    }

    /// For a seat that [`Seats::find`] has found.
    pub fn rejoin(&mut self, room: &mut dyn Authority, seat: Seat) {
        if !self.is_taken(seat) {
            room.take_back(seat);
        }
        self.note(seat, Presence::Heard(room.clock()));
    }

    pub fn receive(&mut self, room: &mut dyn Authority, seat: Seat, batch: &Batch) {
        room.receive(seat, batch);
        self.note(seat, Presence::Heard(room.clock()));
    }

    pub fn note_unloaded(&mut self, room: &dyn Authority, seat: Seat) {
        self.note(seat, Presence::Unloaded(room.clock()));
    }

    pub fn leave(&mut self, room: &mut dyn Authority, seat: Seat) {
        self.owners[seat.index()] = None;
        room.leave(seat);
    }

    /// Gives the seat to a bot if its player's time is up, and returns whether it was.
    pub fn time_out(&mut self, room: &mut dyn Authority, seat: Seat) -> bool {
        let (token, since, limit) = match self.owners[seat.index()] {
            Some((token, Presence::Heard(since))) => (token, since, self.timeouts.silence),
            Some((token, Presence::Unloaded(since))) => (token, since, self.timeouts.reload),
            Some((_, Presence::TimedOut)) | None => return false,
        };
        let is_up = Duration::from_secs((room.clock() - since).into()) / SECOND > limit;
        if is_up {
            self.owners[seat.index()] = room.lend(seat).then_some((token, Presence::TimedOut));
        }
        is_up
    }

    fn note(&mut self, seat: Seat, presence: Presence) {
        self.owners[seat.index()].iter_mut().for_each(|owner| owner.1 = presence);
    }
}
