//! Runs one room, on a task of its own: seats people, ticks, and sends updates.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use games::world::{SEATS, SECOND, Seat, Snapshot};
use net::protocol::{self, Delta, Farewell, INTERVAL, ToClient, Token, Update, Welcome};
use net::{Batch, Room};
use tokio::sync::{mpsc, oneshot};
use tokio::time::MissedTickBehavior;

use crate::directory::Booking;
use crate::{Shared, lock};

const ARRIVALS: usize = 16;
/// A room takes them all on each tick, and plays only the last few. So the oldest can make way.
const NOTES: usize = 16;

pub struct Arrival {
    /// `None` for a newcomer, who has a booking.
    pub token: Option<Token>,
    pub reply: oneshot::Sender<Result<Ticket, Farewell>>,
}

pub enum Note {
    Commands(Batch),
    Leave,
    #[cfg(test)]
    Panic,
}

/// Notes from one connection. A room looks into it on every tick, which costs far less than polling a channel.
#[derive(Clone, Default)]
pub struct Mailbox(Arc<Mutex<VecDeque<Note>>>);

impl Mailbox {
    pub fn post(&self, note: Note) {
        let mut notes = lock(&self.0);
        if notes.len() == NOTES {
            notes.pop_front();
        }
        notes.push_back(note);
    }

    fn take(&self) -> Option<Note> {
        lock(&self.0).pop_front()
    }
}

/// A connection's end of its link to a room. The first update is the welcome.
pub struct Ticket {
    pub notes: Mailbox,
    pub updates: mpsc::Receiver<Vec<u8>>,
    /// Why the updates have ended.
    pub dismissal: oneshot::Receiver<Farewell>,
}

struct Link {
    notes: Mailbox,
    updates: mpsc::Sender<Vec<u8>>,
    dismissal: oneshot::Sender<Farewell>,
}

struct Guest {
    token: Token,
    /// `None` while the seat is held for them.
    link: Option<Link>,
}

impl Guest {
    fn dismiss(&mut self, why: Farewell) {
        if let Some(link) = self.link.take() {
            link.dismissal.send(why).ok();
        }
    }
}

struct Table {
    shared: Arc<Shared>,
    booking: Booking,
    room: Room,
    guests: [Option<Guest>; SEATS],
    /// What everyone was last sent.
    sent: Snapshot,
    is_closed: bool,
}

pub fn spawn(shared: Arc<Shared>, booking: Booking) -> mpsc::Sender<Arrival> {
    let (door, arrivals) = mpsc::channel(ARRIVALS);
    tokio::spawn(async move {
        let room = Room::new(rand::random());
        let sent = room.world().snapshot();
        Table { shared, booking, room, guests: Default::default(), sent, is_closed: false }.run(arrivals).await;
    });
    door
}

impl Table {
    async fn run(mut self, mut arrivals: mpsc::Receiver<Arrival>) {
        tracing::info!(room = %self.booking.code, private = self.booking.is_private, "room opened");
        let mut ticks = tokio::time::interval(Duration::from_secs(1) / SECOND);
        // After a stall, time is dropped rather than raced through.
        ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
        while !self.is_closed {
            let due = ticks.tick().await;
            self.shared.metrics.tick_lateness.observe(due.elapsed().as_secs_f64());
            if self.shared.shutdown.is_cancelled() {
                self.guests.iter_mut().flatten().for_each(|guest| guest.dismiss(Farewell::ShuttingDown));
                return;
            }
            Seat::ALL.into_iter().for_each(|seat| self.attend(seat));
            if self.room.world().tick().is_multiple_of(INTERVAL) {
                self.broadcast();
                // Only here is `sent` the present, which a newcomer's welcome must show.
                while let Ok(Arrival { token, reply }) = arrivals.try_recv() {
                    reply.send(self.admit(token)).ok();
                }
            }
            self.room.tick();
        }
    }

    fn admit(&mut self, token: Option<Token>) -> Result<Ticket, Farewell> {
        let seat = match token {
            None => self.room.join().ok_or(Farewell::RoomFull)?,
            Some(token) => {
                let is_theirs =
                    |seat: &Seat| self.guests[seat.index()].as_ref().is_some_and(|guest| guest.token == token);
                Seat::ALL.into_iter().find(is_theirs).ok_or(Farewell::NoSuchSeat)?
            }
        };
        if token.is_none() {
            self.broadcast();
        }
        tracing::info!(room = %self.booking.code, seat = seat.index(), rejoined = token.is_some(), "player seated");
        let token = token.unwrap_or_else(|| Token { room: self.booking.code, secret: rand::random() });
        let guest = self.guests[seat.index()].get_or_insert(Guest { token, link: None });
        guest.dismiss(Farewell::Replaced);

        let (notes, updates) =
            (Mailbox::default(), mpsc::channel(self.shared.limits.max_queued_updates.get() as usize));
        let dismissal = oneshot::channel();
        let (seed, is_private, snapshot) = (self.room.seed(), self.booking.is_private, self.sent.clone());
        let welcome = ToClient::Welcome(Box::new(Welcome { seat, seed, token, is_private, snapshot }));
        updates.0.try_send(protocol::encode(&welcome)).ok();
        guest.link = Some(Link { notes: notes.clone(), updates: updates.0, dismissal: dismissal.0 });
        Ok(Ticket { notes, updates: updates.1, dismissal: dismissal.1 })
    }

    /// Takes in what a seat's person has sent, and gives the seat to a bot if they have gone.
    fn attend(&mut self, seat: Seat) {
        let Some(guest) = &mut self.guests[seat.index()] else { return };
        let mut has_left = false;
        while let Some(note) = guest.link.as_ref().and_then(|link| link.notes.take()) {
            match note {
                Note::Commands(batch) => self.room.receive(seat, &batch),
                Note::Leave => has_left = true,
                #[cfg(test)]
                Note::Panic => panic!("asked to by a test"),
            }
        }
        if has_left || Duration::from_secs(self.room.silence(seat).into()) / SECOND > self.shared.limits.seat_timeout.0
        {
            tracing::info!(room = %self.booking.code, seat = seat.index(), timed_out = !has_left, "player left");
            guest.dismiss(Farewell::Away);
            self.guests[seat.index()] = None;
            self.room.leave(seat);
            self.is_closed = self.shared.lobby.release(self.booking.code);
        }
    }

    fn broadcast(&mut self) {
        let snapshot = self.room.world().snapshot();
        let update = Update { delta: Delta::between(&self.sent, &snapshot), events: self.room.take_events() };
        let encoded = protocol::encode(&update);
        self.sent = snapshot;
        for (seat, guest) in Seat::ALL.into_iter().zip(&mut self.guests) {
            let Some(guest @ Guest { link: Some(_), .. }) = guest else { continue };
            let message = ToClient::update_for(self.room.ack(seat), &encoded);
            if let Some(Err(mpsc::error::TrySendError::Full(_))) =
                guest.link.as_ref().map(|link| link.updates.try_send(message))
            {
                guest.dismiss(Farewell::NotReading);
            }
        }
    }
}

/// However the task ends, even in a panic, nobody is sent here again.
impl Drop for Table {
    fn drop(&mut self) {
        if std::thread::panicking() {
            tracing::error!(room = %self.booking.code, "room failed");
        } else {
            tracing::info!(room = %self.booking.code, "room closed");
        }
        if !self.is_closed {
            self.shared.lobby.close(self.booking.code);
        }
    }
}
