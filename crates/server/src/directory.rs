//! This server's rooms. It knows their codes and counts, and nothing of how they run.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use games::Mode;
use games::world::{SEATS, party};
use net::protocol::{Farewell, RoomCode};

use crate::limits::Limits;

/// A seat that is kept for someone until it is released.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Booking {
    pub code: RoomCode,
    pub is_private: bool,
    pub mode: &'static Mode,
    pub rules: u8,
}

/// No room of this mode opens under older rules, so a client that lacks these is told to update.
pub fn oldest_rules(mode: &Mode) -> u8 {
    if mode == &party::MODE { 2 } else { 1 }
}

/// In each method, `known_rules` is the newest version of the mode's rules that both ends know.
pub struct Directory {
    limits: Limits,
    /// With the number of seats that are taken.
    open: BTreeMap<RoomCode, (Booking, usize)>,
    /// Private rooms that have emptied, and when. Whoever made one may be off sending its link.
    dormant: BTreeMap<RoomCode, (Booking, Instant)>,
    dormant_by_age: BTreeSet<(Instant, RoomCode)>,
}

impl Directory {
    pub fn new(limits: Limits) -> Self {
        Self { limits, open: BTreeMap::new(), dormant: BTreeMap::new(), dormant_by_age: BTreeSet::new() }
    }

    /// The fullest that has a free seat and whose rules the client knows.
    pub fn public_room(&self, mode: &'static Mode, known_rules: u8) -> Option<RoomCode> {
        let suits = |(room, taken): &(Booking, usize)| {
            !room.is_private && room.mode == mode && *taken < SEATS && room.rules <= known_rules
        };
        self.rooms().filter(suits).max_by_key(|&(_, taken)| taken).map(|(room, _)| room.code)
    }

    /// `None` if that room is not open.
    pub fn book(&mut self, code: RoomCode, known_rules: impl Fn(&Mode) -> u8) -> Option<Result<Booking, Farewell>> {
        let (room, taken) = self.open.get_mut(&code)?;
        Some(match *taken {
            _ if room.rules > known_rules(room.mode) => Err(Farewell::OtherVersion),
            SEATS => Err(Farewell::RoomFull),
            _ => {
                *taken += 1;
                Ok(*room)
            }
        })
    }

    /// One that could be opened, with a code that is not in use here.
    pub fn new_room(&self, is_private: bool, mode: &'static Mode, known_rules: u8) -> Result<Booking, Farewell> {
        let mut codes = std::iter::repeat_with(|| RoomCode::from_random(rand::random()));
        let code = codes.find(|code| !self.open.contains_key(code) && !self.dormant.contains_key(code));
        let code = code.filter(|_| known_rules >= oldest_rules(mode)).ok_or(Farewell::OtherVersion)?;
        Ok(Booking { code, is_private, mode, rules: known_rules })
    }

    /// With one seat taken.
    pub fn open(&mut self, room: Booking, known_rules: u8) -> Result<(), Farewell> {
        if room.rules > known_rules {
            return Err(Farewell::OtherVersion);
        }
        if self.open.len() >= self.limits.max_rooms {
            return Err(Farewell::TooManyRooms);
        }
        if let Some((_, since)) = self.dormant.remove(&room.code) {
            self.dormant_by_age.remove(&(since, room.code));
        }
        self.open.insert(room.code, (room, 1));
        Ok(())
    }

    /// Returns whether the room is now empty, and so closed.
    pub fn release(&mut self, code: RoomCode) -> bool {
        match self.open.get_mut(&code) {
            Some((_, taken @ 2..)) => *taken -= 1,
            _ => self.close(code),
        }
        !self.open.contains_key(&code)
    }

    pub fn close(&mut self, code: RoomCode) {
        let now = Instant::now();
        if let Some((room, _)) = self.open.remove(&code).filter(|(room, _)| room.is_private) {
            self.dormant.insert(code, (room, now));
            self.dormant_by_age.insert((now, code));
        }
        while let Some(&(since, oldest)) = self.dormant_by_age.first()
            && (self.time_left(since).is_none() || self.dormant.len() > self.limits.max_codes as usize)
        {
            self.dormant_by_age.pop_first();
            self.dormant.remove(&oldest);
        }
    }

    /// Each with the number of seats that are taken.
    pub fn rooms(&self) -> impl ExactSizeIterator<Item = (Booking, usize)> {
        self.open.values().copied()
    }

    /// The empty room that this code still opens.
    pub fn dormant(&self, code: RoomCode) -> Option<Booking> {
        self.dormant.get(&code).and_then(|&(room, since)| self.time_left(since).map(|_| room))
    }

    /// Each with how long its code still works.
    pub fn dormant_rooms(&self) -> impl Iterator<Item = (Booking, Duration)> {
        self.dormant.values().filter_map(|&(room, since)| Some((room, self.time_left(since)?)))
    }

    fn time_left(&self, since: Instant) -> Option<Duration> {
        self.limits.code_lifetime.0.checked_sub(since.elapsed())
    }
}

#[cfg(test)]
mod tests {
    use games::world::roam;

    use super::*;

    fn directory() -> Directory {
        Directory::new(Limits::default())
    }

    fn open(directory: &mut Directory, is_private: bool, mode: &'static Mode, known_rules: u8) -> Booking {
        let room = directory.new_room(is_private, mode, known_rules).unwrap();
        directory.open(room, known_rules).map(|()| room).unwrap()
    }

    fn book_public(directory: &mut Directory, mode: &'static Mode, known_rules: u8) -> Booking {
        match directory.public_room(mode, known_rules) {
            Some(code) => directory.book(code, |_| known_rules).unwrap().unwrap(),
            None => open(directory, false, mode, known_rules),
        }
    }

    #[test]
    fn a_room_opens_under_the_newest_rules_that_both_ends_know() {
        let rules = [0, 1, 2].map(|known| directory().new_room(true, &roam::MODE, known).map(|room| room.rules));
        assert_eq!(rules, [Err(Farewell::OtherVersion), Ok(1), Ok(2)]);
    }

    #[test]
    fn an_older_client_gets_a_public_room_of_its_own_rules_which_newer_clients_share() {
        let mut directory = directory();
        let [newer, older, second_older, second_newer] =
            [2, 1, 1, 2].map(|known| book_public(&mut directory, &roam::MODE, known));
        assert_eq!((newer.rules, older.rules), (2, 1));
        assert_eq!([second_older, second_newer], [older; 2], "it is the fullest");
    }

    #[test]
    fn each_mode_has_public_rooms_of_its_own() {
        let mut directory = directory();
        let rooms =
            [&roam::MODE, &party::MODE, &party::MODE, &roam::MODE].map(|mode| book_public(&mut directory, mode, 2));
        assert_eq!((rooms[0], rooms[1], rooms[1].mode), (rooms[3], rooms[2], &party::MODE));
        assert_ne!(rooms[0].code, rooms[1].code);
    }

    #[test]
    fn a_code_of_newer_rules_is_refused_even_while_its_room_is_empty() {
        let mut directory = directory();
        let room = open(&mut directory, true, &roam::MODE, 2);
        assert_eq!(directory.book(room.code, |_| 1), Some(Err(Farewell::OtherVersion)));
        assert!(directory.release(room.code), "the refusal took no seat");
        assert_eq!(directory.dormant(room.code), Some(room));
        assert_eq!([1, 3].map(|known| directory.open(room, known)), [Err(Farewell::OtherVersion), Ok(())]);
    }

    #[test]
    fn a_code_outlasts_any_number_of_rooms_up_to_the_limit_on_codes() {
        let mut directory = Directory::new(Limits { max_rooms: 2, max_codes: 50, ..Limits::default() });
        let abandon = |directory: &mut Directory| {
            let room = open(directory, true, &roam::MODE, 1);
            directory.release(room.code);
            room
        };
        let rooms = Vec::from_iter((0..50).map(|_| abandon(&mut directory)));
        assert!(rooms.iter().all(|room| directory.dormant(room.code) == Some(*room)));
        let newest = abandon(&mut directory);
        assert_eq!((directory.dormant_rooms().count(), directory.dormant(newest.code)), (50, Some(newest)));
    }
}
