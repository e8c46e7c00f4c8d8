//! What each player has really done, kept apart from anything that the game stores.

use std::collections::BTreeMap;

pub const ACCOUNTS: [&str; 2] = ["ann", "bob"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Player {
    /// One of [`ACCOUNTS`].
    Account(usize),
    /// Each machine has one guest after another.
    Guest { machine: usize, number: usize },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deeds {
    pub catches: u64,
    pub best: u64,
    pub runs: usize,
    /// Each choice in a history is louder than the last.
    pub volume: Option<u8>,
    pub has_imported: bool,
}

impl Deeds {
    fn add(&mut self, Self { catches, best, runs, volume, has_imported }: Self) {
        (self.catches, self.runs) = (self.catches + catches, self.runs + runs);
        (self.best, self.volume) = (self.best.max(best), self.volume.max(volume));
        self.has_imported |= has_imported;
    }
}

#[derive(Default)]
pub struct Ledger {
    deeds: BTreeMap<Player, Deeds>,
    /// The account that each guest has logged in to.
    logins: BTreeMap<Player, Player>,
}

impl Ledger {
    pub fn note(&mut self, player: Player, deeds: Deeds) {
        self.deeds.entry(self.now(player)).or_default().add(deeds);
    }

    pub fn of(&self, player: Player) -> Deeds {
        self.deeds.get(&self.now(player)).cloned().unwrap_or_default()
    }

    /// The game has promised that all of it follows them.
    pub fn log_in(&mut self, guest: Player, account: Player) {
        let deeds = self.deeds.remove(&guest).unwrap_or_default();
        self.logins.insert(guest, account);
        self.note(account, deeds);
    }

    fn now(&self, player: Player) -> Player {
        self.logins.get(&player).copied().unwrap_or(player)
    }
}
