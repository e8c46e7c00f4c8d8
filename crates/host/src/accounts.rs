//! Whose save is whose. A guest's save becomes that of the first account to log in, and every other account, like any
//! later guest, has its own.

use std::io;

use serde_json::{Value, json};

use crate::storage::Storage;

/// Storage that can hold a save for each of a portal's accounts.
pub trait AccountStorage {
    type Save: Storage;

    /// The first save's name is empty.
    fn save(&self, name: &str) -> Self::Save;
    fn read_accounts(&self) -> Option<String>;
    fn write_accounts(&self, json: &str) -> io::Result<()>;
}

#[derive(PartialEq)]
pub(crate) struct Accounts {
    first: Option<String>,
    /// Who played last, and so whose save is opened before the portal has said. `None` is a guest.
    current: Option<String>,
}

impl Accounts {
    pub fn load(storage: &impl AccountStorage) -> Self {
        let stored: Value = storage.read_accounts().and_then(|json| json.parse().ok()).unwrap_or_default();
        let [first, current] = ["first", "current"].map(|key| stored[key].as_str().map(Into::into));
        Self { first, current }
    }

    pub fn switch_to(&mut self, account: Option<&str>, storage: &impl AccountStorage) {
        let stored = Self::load(storage);
        self.current = account.map(Into::into);
        self.first = stored.first.clone().or(self.first.take()).or(self.current.clone());
        if *self != stored {
            // If this fails, the next visit finds out again who is playing.
            storage.write_accounts(&json!({ "first": self.first, "current": self.current }).to_string()).ok();
        }
    }

    pub fn save_name(&self) -> String {
        match &self.current {
            current if *current == self.first => String::new(),
            Some(account) => format!("account-{account}"),
            None => "guest".into(),
        }
    }
}
