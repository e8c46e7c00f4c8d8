//! Chooses rooms. It knows codes and counts, and nothing of how or where a room runs, so several servers could share it.

use std::collections::BTreeMap;
use std::time::Instant;

use games::Mode;
use games::world::SEATS;
use net::protocol::{Farewell, RoomCode};

use crate::Limits;

/// A seat that is kept for someone until it is released.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Booking {
    pub code: RoomCode,
    pub is_private: bool,
    pub mode: &'static Mode,
    pub rules: u8,
}

struct Listing {
    room: Booking,
    taken: usize,
}

/// In each booking method, `known_rules` is the newest version of the mode's rules that both ends know.
pub struct Directory {
    limits: Limits,
    open: BTreeMap<RoomCode, Listing>,
    /// Private rooms that have emptied, and when. Whoever made one may be off sending its link.
    dormant: BTreeMap<RoomCode, (Booking, Instant)>,
}

impl Directory {
    pub fn new(limits: Limits) -> Self {
        Self { limits, open: BTreeMap::new(), dormant: BTreeMap::new() }
    }

    /// In the fullest public room that has a free seat and whose rules the client knows.
    pub fn book_public(&mut self, mode: &'static Mode, known_rules: u8) -> Result<Booking, Farewell> {
        let suits = |Listing { room, taken }: &&Listing| {
            !room.is_private && room.mode == mode && *taken < SEATS && room.rules <= known_rules
        };
        match self.open.values().filter(suits).max_by_key(|listing| listing.taken) {
            Some(listing) => self.book(listing.room.code, |_| known_rules),
            None => self.open_new_room(false, mode, known_rules),
        }
    }

    pub fn book_new_private(&mut self, mode: &'static Mode, known_rules: u8) -> Result<Booking, Farewell> {
        self.open_new_room(true, mode, known_rules)
    }

    pub fn book(&mut self, code: RoomCode, known_rules: impl Fn(&Mode) -> u8) -> Result<Booking, Farewell> {
        let dormant = self.dormant.get(&code).filter(|(_, since)| since.elapsed() < self.limits.code_lifetime.0);
        match (self.open.get_mut(&code), dormant) {
            (Some(&mut Listing { room, .. }), _) | (_, Some(&(room, _))) if room.rules > known_rules(room.mode) => {
                Err(Farewell::OtherVersion)
            }
            (Some(listing), _) if listing.taken == SEATS => Err(Farewell::RoomFull),
            (Some(listing), _) => {
                listing.taken += 1;
                Ok(listing.room)
            }
            (None, Some(&(room, _))) => self.open_room(room),
            (None, None) => Err(Farewell::NoSuchRoom),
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
        if let Some(Listing { room, .. }) = self.open.remove(&code).filter(|listing| listing.room.is_private) {
            self.dormant.insert(code, (room, Instant::now()));
        }
        if self.dormant.len() > self.limits.max_rooms
            && let Some((&oldest, _)) = self.dormant.iter().min_by_key(|(_, (_, since))| *since)
        {
            self.dormant.remove(&oldest);
        }
    }

    /// Rooms, and the people in them.
    pub fn counts(&self) -> (usize, usize) {
        (self.open.len(), self.open.values().map(|room| room.taken).sum())
    }

    fn open_new_room(&mut self, is_private: bool, mode: &'static Mode, known_rules: u8) -> Result<Booking, Farewell> {
        match known_rules {
            0 => Err(Farewell::OtherVersion),
            rules => self.open_room(Booking { code: self.unused_code(), is_private, mode, rules }),
        }
    }

    fn open_room(&mut self, room: Booking) -> Result<Booking, Farewell> {
        if self.open.len() >= self.limits.max_rooms {
            return Err(Farewell::TooManyRooms);
        }
        self.dormant.remove(&room.code);
        self.open.insert(room.code, Listing { room, taken: 1 });
        Ok(room)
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

#[cfg(test)]
mod tests {
    use games::world::{ROAM, party};

    use super::*;

    fn directory() -> Directory {
        Directory::new(Limits::default())
    }

    #[test]
    fn a_room_opens_under_the_newest_rules_that_both_ends_know() {
        let rules = [0, 1, 2].map(|known| directory().book_new_private(&ROAM, known).map(|room| room.rules));
        assert_eq!(rules, [Err(Farewell::OtherVersion), Ok(1), Ok(2)]);
    }

    #[test]
    fn an_older_client_gets_a_public_room_of_its_own_rules_which_newer_clients_share() {
        let mut directory = directory();
        let [newer, older, second_older, second_newer] =
            [2, 1, 1, 2].map(|known| directory.book_public(&ROAM, known).unwrap());
        assert_eq!((newer.rules, older.rules), (2, 1));
        assert_eq!([second_older, second_newer], [older; 2], "it is the fullest");
    }

    #[test]
    fn each_mode_has_public_rooms_of_its_own() {
        let mut directory = directory();
        let rooms = [&ROAM, &party::MODE, &party::MODE, &ROAM].map(|mode| directory.book_public(mode, 1).unwrap());
        assert_eq!((rooms[0], rooms[1], rooms[1].mode), (rooms[3], rooms[2], &party::MODE));
        assert_ne!(rooms[0].code, rooms[1].code);
    }

    #[test]
    fn a_code_of_newer_rules_is_refused_even_while_its_room_is_empty() {
        let mut directory = directory();
        let room = directory.book_new_private(&ROAM, 2).unwrap();
        assert_eq!(directory.book(room.code, |_| 1), Err(Farewell::OtherVersion));
        assert!(directory.release(room.code), "the refusal took no seat");
        assert_eq!(directory.book(room.code, |_| 1), Err(Farewell::OtherVersion));
        assert_eq!(directory.book(room.code, |_| 3), Ok(room));
    }
}
