//! Chooses rooms. It knows codes and counts, and nothing of how or where a room runs, so several servers could share it.

use std::collections::BTreeMap;
use std::time::Instant;

use games::world::SEATS;
use net::protocol::{Farewell, RoomCode};

use crate::Limits;

/// A seat that is kept for someone until it is released.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Booking {
    pub code: RoomCode,
    pub is_private: bool,
}

struct Listing {
    is_private: bool,
    taken: usize,
}

pub struct Directory {
    limits: Limits,
    open: BTreeMap<RoomCode, Listing>,
    /// Private rooms that have emptied, and when. Whoever made one may be off sending its link.
    dormant: BTreeMap<RoomCode, Instant>,
}

impl Directory {
    pub fn new(limits: Limits) -> Self {
        Self { limits, open: BTreeMap::new(), dormant: BTreeMap::new() }
    }

    /// In the fullest public room that has a free seat.
    pub fn book_public(&mut self) -> Result<Booking, Farewell> {
        let free = self.open.iter().filter(|(_, room)| !room.is_private && room.taken < SEATS);
        match free.max_by_key(|(_, room)| room.taken) {
            Some((&code, _)) => self.book(code),
            None => self.open_room(self.unused_code(), false),
        }
    }

    pub fn book_new_private(&mut self) -> Result<Booking, Farewell> {
        self.open_room(self.unused_code(), true)
    }

    pub fn book(&mut self, code: RoomCode) -> Result<Booking, Farewell> {
        let is_dormant = self.dormant.get(&code).is_some_and(|since| since.elapsed() < self.limits.code_lifetime.0);
        match self.open.get_mut(&code) {
            Some(room) if room.taken == SEATS => Err(Farewell::RoomFull),
            Some(room) => {
                room.taken += 1;
                Ok(Booking { code, is_private: room.is_private })
            }
            None if is_dormant => self.open_room(code, true),
            None => Err(Farewell::NoSuchRoom),
        }
    }

    /// Returns whether the room is now empty, and so closed.
    pub fn release(&mut self, code: RoomCode) -> bool {
        match self.open.get_mut(&code) {
            Some(room) if room.taken > 1 => room.taken -= 1,
            _ => self.close(code),
        }
        !self.open.contains_key(&code)
    }

    pub fn close(&mut self, code: RoomCode) {
        if self.open.remove(&code).is_some_and(|room| room.is_private) {
            self.dormant.insert(code, Instant::now());
        }
        if self.dormant.len() > self.limits.max_rooms
            && let Some((&oldest, _)) = self.dormant.iter().min_by_key(|(_, since)| **since)
        {
            self.dormant.remove(&oldest);
        }
    }

    /// Rooms, and the people in them.
    pub fn counts(&self) -> (usize, usize) {
        (self.open.len(), self.open.values().map(|room| room.taken).sum())
    }

    fn open_room(&mut self, code: RoomCode, is_private: bool) -> Result<Booking, Farewell> {
        if self.open.len() >= self.limits.max_rooms {
            return Err(Farewell::TooManyRooms);
        }
        self.dormant.remove(&code);
        self.open.insert(code, Listing { is_private, taken: 1 });
        Ok(Booking { code, is_private })
    }

    fn unused_code(&self) -> RoomCode {
        loop {
            let code = RoomCode::from_random(rand::random());
            if !self.open.contains_key(&code) && !self.dormant.contains_key(&code) {
                return code;
            }
        }
    }
}
