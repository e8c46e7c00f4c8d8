//! A browser's storage, and a portal's cloud.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use arcade::Shelf;
use host::{AccountStorage, Note, Replays, Slot, Storage};
use serde_json::Value;

pub const MAIN: &str = "emoji-arcade.profile";
pub const BACKUP: &str = "emoji-arcade.profile.backup";
pub const DAMAGED: &str = "{ cut sho";
pub const ACCOUNTS: &str = "emoji-arcade.accounts";

/// Its values have the keys that the web shell gives them.
#[derive(Clone, Default)]
pub struct Device {
    pub values: Rc<RefCell<BTreeMap<String, String>>>,
    pub replays: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    pub offered: Rc<RefCell<Vec<u8>>>,
    /// How many more writes succeed, if not all do.
    pub writes_left: Rc<Cell<Option<u8>>>,
    pub bytes_written: Rc<Cell<usize>>,
}

#[derive(Clone, Default)]
pub struct Cloud {
    pub profile: Option<String>,
    /// Only version 1 wrote this.
    pub later: Option<String>,
}

/// What a browser's `storage` event tells the other tabs.
pub struct Written {
    pub save: String,
    pub profile: String,
}

pub struct Save(Device, String);

impl Device {
    pub fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    pub fn set(&self, key: &str, value: String) -> io::Result<()> {
        if self.writes_left.get() == Some(0) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.writes_left.update(|left| left.map(|left| left - 1));
        self.bytes_written.update(|bytes| bytes + value.len());
        self.values.borrow_mut().insert(key.into(), value);
        Ok(())
    }

    /// Runs `step` with `false` and with `true`, each on the storage as it was before either, as two tabs do at one
    /// instant. Where both wrote a key, the second's value stays. Returns every profile that was written.
    pub fn at_one_instant(&self, mut step: impl FnMut(bool)) -> Vec<Written> {
        let before = self.values.borrow().clone();
        let (mut after, mut written) = (before.clone(), Vec::new());
        for is_second in [false, true] {
            step(is_second);
            let seen = self.values.replace(before.clone());
            after.retain(|key, _| seen.contains_key(key) || !before.contains_key(key));
            for (key, value) in seen.into_iter().filter(|(key, value)| before.get(key) != Some(value)) {
                let save = key.strip_prefix(MAIN).map(|rest| rest.trim_start_matches('@'));
                written.extend(save.map(|save| Written { save: save.into(), profile: value.clone() }));
                after.insert(key, value);
            }
        }
        self.values.replace(after);
        written.retain(|written| !written.save.contains('.'));
        written
    }

    pub fn holding(profile: &Value) -> Self {
        let device = Self::default();
        device.set(MAIN, profile.to_string()).unwrap();
        device
    }
}

impl AccountStorage for Device {
    type Save = Save;

    fn save(&self, name: &str) -> Save {
        Save(self.clone(), if name.is_empty() { MAIN.into() } else { format!("{MAIN}@{name}") })
    }

    fn remove_save(&self, name: &str) {
        let Save(_, main) = self.save(name);
        self.values.borrow_mut().retain(|key, _| *key != main && !key.starts_with(&format!("{main}.")));
    }

    fn read_accounts(&self) -> Option<String> {
        self.get(ACCOUNTS)
    }

    fn write_accounts(&self, json: &str) -> io::Result<()> {
        self.set(ACCOUNTS, json.into())
    }
}

impl Save {
    fn key(&self, slot: Slot) -> String {
        if slot == Slot::Main { self.1.clone() } else { self.beside("backup") }
    }

    fn beside(&self, name: &str) -> String {
        format!("{}.{name}", self.1)
    }
}

impl Storage for Save {
    type Lock = ();

    fn lock(&self) {}

    fn read(&self, slot: Slot) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(&self.key(slot)).map(String::into_bytes))
    }

    fn write(&self, slot: Slot, json: &str) -> io::Result<()> {
        self.0.set(&self.key(slot), json.into())
    }

    fn set_aside(&self) -> io::Result<()> {
        let damaged = self.0.values.borrow_mut().remove(&self.1);
        assert_eq!(damaged.as_deref(), Some(DAMAGED), "no build may find another's profile damaged");
        Ok(())
    }

    fn read_note(&self, note: Note) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(&self.beside(note.name())).map(String::into_bytes))
    }

    fn write_note(&self, note: Note, json: &str) -> io::Result<()> {
        self.0.set(&self.beside(note.name()), json.into())
    }

    fn remove_note(&self, note: Note) -> io::Result<()> {
        self.0.values.borrow_mut().remove(&self.beside(note.name()));
        Ok(())
    }
}

impl Replays for Device {
    fn keep(&self, name: &str, replay: Vec<u8>) {
        let mut replays = self.replays.borrow_mut();
        if !replays.get(name).is_some_and(|held| Shelf::prefers_held(name, held, &replay)) {
            replays.insert(name.into(), replay);
        }
    }

    fn forget(&self, name: &str) {
        self.replays.borrow_mut().remove(name);
    }

    fn offer(&self, _: &str, file: Vec<u8>) {
        *self.offered.borrow_mut() = file;
    }

    fn reload(&self) {}
}
