//! Takes a player to the room that the directory chooses, and starts that room if it is not running.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use games::Mode;
use games::world::SEATS;
use net::protocol::{Farewell, Hello, JoinRequest, RoomCode};
use tokio::sync::{mpsc, oneshot};

use crate::directory::Directory;
use crate::link::RoomLink;
use crate::room_task::{self, SeatRequest};
use crate::{Limits, Shared, lock};

struct Rooms {
    directory: Directory,
    queues: BTreeMap<RoomCode, mpsc::Sender<SeatRequest>>,
}

/// One lock covers the directory and the queues, so that nobody is sent to a room just as it closes.
pub struct Lobby(Mutex<Rooms>);

impl Lobby {
    pub fn new(limits: Limits) -> Self {
        Self(Mutex::new(Rooms { directory: Directory::new(limits), queues: BTreeMap::new() }))
    }

    /// Returns whether that was the room's last person, in which case it is closed.
    pub fn release(&self, code: RoomCode) -> bool {
        let mut rooms = lock(&self.0);
        let is_closed = rooms.directory.release(code);
        if is_closed {
            rooms.queues.remove(&code);
        }
        is_closed
    }

    pub fn close(&self, code: RoomCode) {
        let mut rooms = lock(&self.0);
        rooms.directory.close(code);
        rooms.queues.remove(&code);
    }

    /// Rooms, and the people in them.
    pub fn counts(&self) -> (usize, usize) {
        lock(&self.0).directory.counts()
    }
}

pub async fn seat(shared: &Arc<Shared>, hello: Hello) -> Result<RoomLink, Farewell> {
    let (reply, answer) = oneshot::channel();
    send_request(shared, hello, reply)?;
    answer.await.unwrap_or(Err(if matches!(hello.request(), JoinRequest::Rejoin(_)) {
        Farewell::NoSuchSeat
    } else {
        Farewell::RoomFailed
    }))
}

fn send_request(
    shared: &Arc<Shared>,
    hello: Hello,
    reply: oneshot::Sender<Result<RoomLink, Farewell>>,
) -> Result<(), Farewell> {
    let Rooms { directory, queues } = &mut *lock(&shared.lobby.0);
    let (mode, shared_rules) = (hello.mode(), |mode: &Mode| hello.known_rules(mode).min(mode.newest_rules));
    let booking = match hello.request() {
        JoinRequest::Public => directory.book_public(mode, shared_rules(mode))?,
        JoinRequest::NewPrivate => directory.book_new_private(mode, shared_rules(mode))?,
        JoinRequest::Room(code) => directory.book(code, shared_rules)?,
        JoinRequest::Rejoin(token) => {
            // Guessed tokens must not fill the queue, which would refuse a player who has a booking.
            let queue = queues.get(&token.room).ok_or(Farewell::NoSuchSeat)?;
            let has_space = queue.capacity() > SEATS;
            let is_queued = has_space && queue.try_send(SeatRequest { hello, reply }).is_ok();
            return if is_queued { Ok(()) } else { Err(Farewell::TooManyTries) };
        }
    };
    let queue = queues.entry(booking.code).or_insert_with(|| room_task::spawn(shared.clone(), booking));
    queue.try_send(SeatRequest { hello, reply }).map_err(|_| Farewell::RoomFailed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::PlayerMessage;

    #[tokio::test]
    async fn a_room_that_panics_closes_alone() {
        let shared = Arc::new(Shared::new(Limits::default()));
        let mut doomed = seat(&shared, Hello::new(JoinRequest::NewPrivate)).await.unwrap();
        let mut other = seat(&shared, Hello::new(JoinRequest::Public)).await.unwrap();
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
