//! The rooms that are running, and the way to ask each for a seat.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard};

use net::protocol::{Farewell, Hello, RoomCode};
use tokio::sync::{mpsc, oneshot};

use crate::directory::{Booking, Directory};
use crate::limits::Limits;
use crate::link::RoomLink;
use crate::lock::lock;

pub struct SeatRequest {
    /// Unless it asks to rejoin, the directory has booked a seat for it.
    pub hello: Hello,
    pub reply: oneshot::Sender<Result<RoomLink, Farewell>>,
}

pub struct Rooms {
    pub directory: Directory,
    pub queues: BTreeMap<RoomCode, mpsc::Sender<SeatRequest>>,
}

/// One lock covers the directory and the queues, so that nobody is sent to a room just as it closes.
pub struct Lobby(Mutex<Rooms>);

impl Lobby {
    pub fn new(limits: Limits) -> Self {
        Self(Mutex::new(Rooms { directory: Directory::new(limits), queues: BTreeMap::new() }))
    }

    pub fn lock(&self) -> MutexGuard<'_, Rooms> {
        lock(&self.0)
    }

    /// One more seat in a running room. Returns whether it had one that nobody had booked.
    pub fn book(&self, room: Booking) -> bool {
        self.lock().directory.book(room.code, |_| room.rules).is_some_and(|booked| booked.is_ok())
    }

    /// Returns whether that was the room's last person, in which case it is closed.
    pub fn release(&self, code: RoomCode) -> bool {
        let mut rooms = self.lock();
        let is_closed = rooms.directory.release(code);
        if is_closed {
            rooms.queues.remove(&code);
        }
        is_closed
    }

    pub fn close(&self, code: RoomCode) {
        let mut rooms = self.lock();
        rooms.directory.close(code);
        rooms.queues.remove(&code);
    }

    /// Rooms, and the people in them.
    pub fn counts(&self) -> (usize, usize) {
        self.with(|directory| (directory.rooms().len(), directory.rooms().map(|(_, taken)| taken).sum()))
    }

    pub fn with<T>(&self, read: impl FnOnce(&Directory) -> T) -> T {
        read(&self.lock().directory)
    }
}
