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
    pub rules: u8,
}

struct Listing {
    room: Booking,
    taken: usize,
}

/// In each booking method, `known_rules` is the newest version of World's rules that the client knows.
pub struct Directory {
    limits: Limits,
    /// The newest that the server knows.
    newest_rules: u8,
    open: BTreeMap<RoomCode, Listing>,
    /// Private rooms that have emptied, and when. Whoever made one may be off sending its link.
    dormant: BTreeMap<RoomCode, (Booking, Instant)>,
}

impl Directory {
    pub fn new(limits: Limits, newest_rules: u8) -> Self {
        Self { limits, newest_rules, open: BTreeMap::new(), dormant: BTreeMap::new() }
    }

    /// In the fullest public room that has a free seat and whose rules the client knows.
    pub fn book_public(&mut self, known_rules: u8) -> Result<Booking, Farewell> {
        let suits =
            |Listing { room, taken }: &&Listing| !room.is_private && *taken < SEATS && room.rules <= known_rules;
        match self.open.values().filter(suits).max_by_key(|listing| listing.taken) {
            Some(listing) => self.book(listing.room.code, known_rules),
            None => self.open_new_room(false, known_rules),
        }
    }

    pub fn book_new_private(&mut self, known_rules: u8) -> Result<Booking, Farewell> {
        self.open_new_room(true, known_rules)
    }

    pub fn book(&mut self, code: RoomCode, known_rules: u8) -> Result<Booking, Farewell> {
        let dormant = self.dormant.get(&code).filter(|(_, since)| since.elapsed() < self.limits.code_lifetime.0);
        match (self.open.get_mut(&code), dormant) {
            (Some(&mut Listing { room, .. }), _) | (_, Some(&(room, _))) if room.rules > known_rules => {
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

    /// Under the newest rules that both ends know.
    fn open_new_room(&mut self, is_private: bool, known_rules: u8) -> Result<Booking, Farewell> {
        match known_rules.min(self.newest_rules) {
            0 => Err(Farewell::OtherVersion),
            rules => self.open_room(Booking { code: self.unused_code(), is_private, rules }),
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
    use super::*;

    fn knowing_two_rules() -> Directory {
        Directory::new(Limits::default(), 2)
    }

    #[test]
    fn a_room_opens_under_the_newest_rules_that_both_ends_know() {
        let rules = [0, 1, 2, 3].map(|known| knowing_two_rules().book_new_private(known).map(|room| room.rules));
        assert_eq!(rules, [Err(Farewell::OtherVersion), Ok(1), Ok(2), Ok(2)]);
    }

    #[test]
    fn an_older_client_gets_a_public_room_of_its_own_rules_which_newer_clients_share() {
        let mut directory = knowing_two_rules();
        let [newer, older, second_older, second_newer] =
            [2, 1, 1, 2].map(|known| directory.book_public(known).unwrap());
        assert_eq!((newer.rules, older.rules), (2, 1));
        assert_eq!([second_older, second_newer], [older; 2], "it is the fullest");
    }

    #[test]
    fn a_code_of_newer_rules_is_refused_even_while_its_room_is_empty() {
        let mut directory = knowing_two_rules();
        let room = directory.book_new_private(2).unwrap();
        assert_eq!(directory.book(room.code, 1), Err(Farewell::OtherVersion));
        assert!(directory.release(room.code), "the refusal took no seat");
        assert_eq!(directory.book(room.code, 1), Err(Farewell::OtherVersion));
        assert_eq!(directory.book(room.code, 3), Ok(room));
    }
}
