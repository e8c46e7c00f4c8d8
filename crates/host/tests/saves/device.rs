//! A browser's storage, and a portal's cloud.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use arcade::Shelf;
use host::{AccountStorage, Note, Replays, Slot, Storage};
use serde_json::Value;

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
    pub later: Option<String>,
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

    pub fn holding(profile: &Value) -> Self {
        let device = Self::default();
        device.set("/Main", profile.to_string()).unwrap();
        device
    }
}

impl AccountStorage for Device {
    type Save = Save;

    fn save(&self, name: &str) -> Save {
        Save(self.clone(), name.into())
    }

    fn read_accounts(&self) -> Option<String> {
        self.get("accounts")
    }

    fn write_accounts(&self, json: &str) -> io::Result<()> {
        self.set("accounts", json.into())
    }
}

impl Storage for Save {
    type Lock = ();

    fn lock(&self) {}

    fn read(&self, slot: Slot) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(&format!("{}/{slot:?}", self.1)).map(String::into_bytes))
    }

    fn write(&self, slot: Slot, profile: &Value) -> io::Result<()> {
        self.0.set(&format!("{}/{slot:?}", self.1), profile.to_string())
    }

    fn set_aside(&self) -> io::Result<()> {
        panic!("no build may find another's profile damaged")
    }

    fn read_note(&self, note: Note) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(&format!("{}/{note:?}", self.1)).map(String::into_bytes))
    }

    fn write_note(&self, note: Note, json: &Value) -> io::Result<()> {
        self.0.set(&format!("{}/{note:?}", self.1), json.to_string())
    }
}

impl Replays for Device {
    fn keep(&self, name: &str, replay: Vec<u8>) {
        let mut replays = self.replays.borrow_mut();
        if !replays.get(name).is_some_and(|held| Shelf::prefers_held(name, held, &replay)) {
            replays.insert(name.into(), replay);
        }
    }

    fn offer(&self, _: &str, file: Vec<u8>) {
        *self.offered.borrow_mut() = file;
    }

    fn reload(&self) {}
}
