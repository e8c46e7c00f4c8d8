//! A device that has only storage: no sound, no network and no replays.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use arcade::{HttpRequest, HttpResponse};
use host::{AccountStorage, Network, Note, Replays, Slot, Storage};
use net::Heard;
use synth::{MusicCommand, Readiness, Sound, Speaker};

/// Each value's key is the name of its save, a slash and its own name.
#[derive(Clone, Default)]
pub struct Store {
    values: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    save: String,
}

impl Store {
    pub fn holding(values: BTreeMap<String, Vec<u8>>) -> Self {
        Self { values: Rc::new(values.into()), save: String::new() }
    }

    fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.values.borrow().get(&format!("{}/{name}", self.save)).cloned()
    }

    fn set(&self, name: &str, value: Option<&str>) -> io::Result<()> {
        let (mut values, key) = (self.values.borrow_mut(), format!("{}/{name}", self.save));
        values.remove(&key);
        values.extend(value.map(|value| (key, value.into())));
        Ok(())
    }
}

impl AccountStorage for Store {
    type Save = Self;

    fn save(&self, name: &str) -> Self {
        Self { save: name.into(), ..self.clone() }
    }

    fn remove_save(&self, name: &str) {
        self.values.borrow_mut().retain(|key, _| key.rsplit_once('/').is_none_or(|(save, _)| save != name));
    }

    fn read_accounts(&self) -> Option<String> {
        String::from_utf8(self.get("accounts")?).ok()
    }

    fn write_accounts(&self, json: &str) -> io::Result<()> {
        self.set("accounts", Some(json))
    }
}

impl Storage for Store {
    type Lock = ();

    fn lock(&self) {}

    fn read(&self, slot: Slot) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(name_of(slot)))
    }

    fn write(&self, slot: Slot, json: &str) -> io::Result<()> {
        self.set(name_of(slot), Some(json))
    }

    fn set_aside(&self) -> io::Result<()> {
        self.set(name_of(Slot::Main), None)
    }

    fn read_note(&self, note: Note) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get(note.name()))
    }

    fn write_note(&self, note: Note, json: &str) -> io::Result<()> {
        self.set(note.name(), Some(json))
    }

    fn remove_note(&self, note: Note) -> io::Result<()> {
        self.set(note.name(), None)
    }
}

fn name_of(slot: Slot) -> &'static str {
    if slot == Slot::Main { "main" } else { "backup" }
}

#[derive(Default)]
pub struct Absent;

impl Replays for Absent {
    fn keep(&self, _: &str, _: Vec<u8>) {}
    fn forget(&self, _: &str) {}
    fn offer(&self, _: &str, _: Vec<u8>) {}
    fn reload(&self) {}
}

impl Network for Absent {
    fn open(&mut self, _: &str) {}
    fn send(&mut self, _: Vec<u8>) {}
    fn close(&mut self) {}

    fn take_heard(&mut self) -> Vec<Heard> {
        Vec::new()
    }

    fn fetch(&mut self, _: HttpRequest) {}

    fn take_responses(&mut self) -> Vec<HttpResponse> {
        Vec::new()
    }

    fn post(&mut self, _: &str, _: &[u8]) {}
}

impl Speaker for Absent {
    fn open() -> Self {
        Self
    }

    fn set_readiness(&mut self, _: Readiness) {}
    fn set_gain(&mut self, _: f32) {}
    fn play(&mut self, _: Sound, _: Duration) {}
    fn set_music(&mut self, _: MusicCommand) {}
}
