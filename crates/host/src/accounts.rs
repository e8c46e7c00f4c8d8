//! Whose save is whose.
//!
//! The first save is a guest's until an account logs in, and then that account's. Every other account has one of its own.
//! So have a later guest and a player whom the portal has yet to name. Those two are *anonymous*: each is handed over to
//! an *heir* once it is known whose it is, and the next such player starts another.

use std::io;

use serde_json::{Map, Value, json};

use crate::storage::Storage;

pub const GUEST: &str = "guest";
pub const UNKNOWN: &str = "unknown";

/// Storage that can hold a save for each of a portal's accounts.
pub trait AccountStorage {
    type Save: Storage;

    /// The first save's name is empty.
    fn save(&self, name: &str) -> Self::Save;
    /// Its slots and its notes.
    fn remove_save(&self, name: &str);
    fn read_accounts(&self) -> Option<String>;
    fn write_accounts(&self, json: &str) -> io::Result<()>;
}

#[derive(PartialEq)]
pub(crate) struct Accounts {
    first: Option<String>,
    /// Who was last named. `None` is a guest.
    current: Option<String>,
    /// The name of each save that has been handed over, with its heir's.
    heirs: Map<String, Value>,
}

impl Accounts {
    pub fn load(storage: &impl AccountStorage) -> Self {
        let stored: Value = storage.read_accounts().and_then(|json| json.parse().ok()).unwrap_or_default();
        let [first, current] = ["first", "current"].map(|key| stored[key].as_str().map(Into::into));
        Self { first, current, heirs: stored["heirs"].as_object().cloned().unwrap_or_default() }
    }

    /// Takes in what other tabs have handed over.
    pub fn refresh(&mut self, storage: &impl AccountStorage) {
        let Self { first, heirs, .. } = Self::load(storage);
        self.first = first.or(self.first.take());
        self.heirs.extend(heirs);
    }

    /// If this fails, the next visit finds out again who is playing.
    pub fn store(&self, storage: &impl AccountStorage) {
        if *self != Self::load(storage) {
            let json = json!({ "first": self.first, "current": self.current, "heirs": self.heirs });
            storage.write_accounts(&json.to_string()).ok();
        }
    }

    pub fn switch_to(&mut self, account: Option<&str>) {
        self.current = account.map(Into::into);
        self.first = self.first.take().or(self.current.clone());
    }

    pub fn has_any(&self) -> bool {
        self.first.is_some()
    }

    /// That of the player who was last named.
    pub fn save_name(&self) -> String {
        match &self.current {
            current if *current == self.first => String::new(),
            Some(account) => format!("account-{account}"),
            None => self.anonymous(GUEST),
        }
    }

    /// The save of this kind that has no heir yet.
    pub fn anonymous(&self, kind: &str) -> String {
        let later = (2..).map(|number: u32| format!("{kind}-{number}"));
        [kind.into()].into_iter().chain(later).find(|name| !self.heirs.contains_key(name)).unwrap_or_default()
    }

    /// What it was heir to goes with it. A save is handed over only once.
    pub fn hand_over(&mut self, name: &str, heir: &str) {
        if !self.heirs.contains_key(name) {
            self.heirs.values_mut().filter(|it| *it == name).for_each(|it| *it = heir.into());
            self.heirs.insert(name.into(), heir.into());
        }
    }

    /// The save's heir, or else the save itself.
    pub fn owner_of<'a>(&'a self, name: &'a str) -> &'a str {
        self.heirs.get(name).and_then(Value::as_str).unwrap_or(name)
    }

    /// The anonymous saves that have an heir.
    pub fn handed_over(&self) -> impl Iterator<Item = &str> {
        self.heirs.keys().map(String::as_str).filter(|name| is_anonymous(name))
    }
}

pub fn is_anonymous(name: &str) -> bool {
    name.starts_with(GUEST) || name.starts_with(UNKNOWN)
}
