//! Takes a player to the room that the directory chooses, and starts that room if it is not running.

use std::sync::Arc;

use games::Mode;
use games::world::SEATS;
use net::protocol::{Farewell, Hello, JoinRequest};
use tokio::sync::{mpsc, oneshot};

use crate::directory::{Booking, Directory};
use crate::link::RoomLink;
use crate::lobby::{Rooms, SeatRequest};
use crate::room_task;
use crate::shared::Shared;

/// A request that a room has yet to answer.
pub struct Queued {
    answer: oneshot::Receiver<Result<RoomLink, Farewell>>,
    /// For when the room closes first.
    otherwise: Farewell,
}

impl Queued {
    pub async fn seat(self) -> Result<RoomLink, Farewell> {
        self.answer.await.unwrap_or(Err(self.otherwise))
    }
}

/// On a server that is alone.
pub async fn seat(shared: &Arc<Shared>, hello: Hello) -> Result<RoomLink, Farewell> {
    ask_any(shared, hello)?.seat().await
}

/// For a seat in a room that is running here. `None` if there is no such room.
pub fn ask_running(shared: &Arc<Shared>, hello: Hello) -> Option<Result<Queued, Farewell>> {
    shared.lobby.lock().ask_running(shared, hello)
}

/// Opens this room, which must not be running.
pub fn ask_new(shared: &Arc<Shared>, hello: Hello, room: Booking) -> Result<Queued, Farewell> {
    shared.lobby.lock().ask_new(shared, hello, room)
}

/// The public or private room that this player would open, under the newest rules that both ends know.
pub fn new_room(directory: &Directory, hello: Hello) -> Result<Booking, Farewell> {
    directory.new_room(hello.request == JoinRequest::NewPrivate, hello.mode(), shared_rules(hello, hello.mode()))
}

fn ask_any(shared: &Arc<Shared>, hello: Hello) -> Result<Queued, Farewell> {
    let rooms = &mut *shared.lobby.lock();
    rooms.ask_running(shared, hello).unwrap_or_else(|| {
        let room = match hello.request {
            JoinRequest::Public | JoinRequest::NewPrivate => new_room(&rooms.directory, hello)?,
            JoinRequest::Room(code) => rooms.directory.dormant(code).ok_or(Farewell::NoSuchRoom)?,
            JoinRequest::Rejoin(_) => return Err(Farewell::NoSuchSeat),
        };
        rooms.ask_new(shared, hello, room)
    })
}

fn shared_rules(hello: Hello, mode: &Mode) -> u8 {
    hello.known_rules(mode).min(mode.newest_rules)
}

impl Rooms {
    fn ask_running(&mut self, shared: &Arc<Shared>, hello: Hello) -> Option<Result<Queued, Farewell>> {
        let code = match hello.request {
            JoinRequest::Public => self.directory.public_room(hello.mode(), shared_rules(hello, hello.mode()))?,
            JoinRequest::NewPrivate => return None,
            JoinRequest::Room(code) => code,
            JoinRequest::Rejoin(token) => {
                // Guessed tokens must not fill the queue, which would refuse a player who has a booking.
                let queue = Some(self.queues.get(&token.room)?).filter(|queue| queue.capacity() > SEATS);
                return Some(
                    queue.and_then(|queue| send(queue, hello, Farewell::NoSuchSeat)).ok_or(Farewell::TooManyTries),
                );
            }
        };
        let booked = self.directory.book(code, |mode| shared_rules(hello, mode))?;
        Some(booked.and_then(|room| self.enter(shared, hello, room)))
    }

    fn ask_new(&mut self, shared: &Arc<Shared>, hello: Hello, room: Booking) -> Result<Queued, Farewell> {
        self.directory.open(room, shared_rules(hello, room.mode))?;
        self.enter(shared, hello, room)
    }

    fn enter(&mut self, shared: &Arc<Shared>, hello: Hello, room: Booking) -> Result<Queued, Farewell> {
        let queue = self.queues.entry(room.code).or_insert_with(|| room_task::spawn(shared.clone(), room));
        send(queue, hello, Farewell::RoomFailed).ok_or(Farewell::RoomFailed)
    }
}

fn send(queue: &mpsc::Sender<SeatRequest>, hello: Hello, otherwise: Farewell) -> Option<Queued> {
    let (reply, answer) = oneshot::channel();
    queue.try_send(SeatRequest { hello, reply }).ok().map(|()| Queued { answer, otherwise })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits::Limits;
    use crate::link::PlayerMessage;
    use crate::metrics::Metrics;

    #[tokio::test]
    async fn a_room_that_panics_closes_alone() {
        let shared = Arc::new(Shared::new(Limits::default(), usize::MAX, Metrics::new()));
        let hello = |request| Hello::new(request, &games::world::roam::MODE, Default::default());
        let mut doomed = seat(&shared, hello(JoinRequest::NewPrivate)).await.unwrap();
        let mut other = seat(&shared, hello(JoinRequest::Public)).await.unwrap();
        doomed.mailbox.post(PlayerMessage::Panic);
        while doomed.updates.recv().await.is_some() {}
        assert!(doomed.farewell.await.is_err(), "which a connection reports as RoomFailed");

        while other.updates.try_recv().is_ok() {}
        for _ in 0..3 {
            assert!(other.updates.recv().await.is_some());
        }
        assert_eq!(shared.lobby.counts(), (1, 1));
    }
}
