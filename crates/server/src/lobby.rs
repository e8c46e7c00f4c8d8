//! Takes a player to the room that the directory chooses, and starts that room if it is not running.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use net::protocol::{Farewell, RoomCode, Wish};
use tokio::sync::{mpsc, oneshot};

use crate::directory::Directory;
use crate::table::{self, Arrival, Ticket};
use crate::{Limits, Shared, lock};

struct Rooms {
    directory: Directory,
    doors: BTreeMap<RoomCode, mpsc::Sender<Arrival>>,
}

/// One lock covers both halves, so that nobody is sent to a room just as it closes.
pub struct Lobby(Mutex<Rooms>);

impl Lobby {
    pub fn new(limits: Limits) -> Self {
        Self(Mutex::new(Rooms { directory: Directory::new(limits), doors: BTreeMap::new() }))
    }

    /// Returns whether that was the room's last person, in which case it is closed.
    pub fn release(&self, code: RoomCode) -> bool {
        let mut rooms = lock(&self.0);
        let is_closed = rooms.directory.release(code);
        if is_closed {
            rooms.doors.remove(&code);
        }
        is_closed
    }

    pub fn close(&self, code: RoomCode) {
        let mut rooms = lock(&self.0);
        rooms.directory.close(code);
        rooms.doors.remove(&code);
    }

    /// Rooms, and the people in them.
    pub fn census(&self) -> (usize, usize) {
        lock(&self.0).directory.census()
    }
}

pub async fn seat(shared: &Arc<Shared>, wish: Wish) -> Result<Ticket, Farewell> {
    let (reply, answer) = oneshot::channel();
    knock(shared, wish, reply)?;
    answer.await.unwrap_or(Err(if matches!(wish, Wish::Rejoin(_)) {
        Farewell::NoSuchSeat
    } else {
        Farewell::RoomFailed
    }))
}

fn knock(shared: &Arc<Shared>, wish: Wish, reply: oneshot::Sender<Result<Ticket, Farewell>>) -> Result<(), Farewell> {
    let Rooms { directory, doors } = &mut *lock(&shared.lobby.0);
    let booking = match wish {
        Wish::Public => directory.book_public()?,
        Wish::NewPrivate => directory.book_new_private()?,
        Wish::Room(code) => directory.book(code)?,
        Wish::Rejoin(token) => {
            // Guessed tokens must not fill the door, or someone with a booking would find it shut.
            let door = doors.get(&token.room).ok_or(Farewell::NoSuchSeat)?;
            let has_space = door.capacity() > games::world::SEATS;
            let is_let_in = has_space && door.try_send(Arrival { token: Some(token), reply }).is_ok();
            return if is_let_in { Ok(()) } else { Err(Farewell::TooManyTries) };
        }
    };
    let door = doors.entry(booking.code).or_insert_with(|| table::spawn(shared.clone(), booking));
    door.try_send(Arrival { token: None, reply }).map_err(|_| Farewell::RoomFailed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::Note;

    #[tokio::test]
    async fn a_room_that_panics_closes_alone() {
        let shared = Arc::new(Shared::new(Limits::default()));
        let mut doomed = seat(&shared, Wish::NewPrivate).await.unwrap();
        let mut other = seat(&shared, Wish::Public).await.unwrap();
        doomed.notes.post(Note::Panic);
        while doomed.updates.recv().await.is_some() {}
        assert!(doomed.dismissal.await.is_err(), "which a connection reports as RoomFailed");

        while other.updates.try_recv().is_ok() {}
        for _ in 0..3 {
            assert!(other.updates.recv().await.is_some());
        }
        assert_eq!(shared.lobby.census(), (1, 1));
    }
}
