use std::io;

use serde_json::Value;

use crate::keeper::{Slot, Storage};

const MAIN: &str = "emoji-arcade.profile";
const BACKUP: &str = "emoji-arcade.profile.backup";

pub struct LocalStorage;

fn key(slot: Slot) -> &'static str {
    match slot {
        Slot::Main => MAIN,
        Slot::Backup => BACKUP,
    }
}

/// Asked for each time, because a browser can block it or allow it again while the page is open.
fn storage() -> io::Result<web_sys::Storage> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or_else(|| refused(()))
}

fn refused<E>(_: E) -> io::Error {
    io::ErrorKind::PermissionDenied.into()
}

impl Storage for LocalStorage {
    /// Only one tab has the focus, so only one is scoring.
    type Lock = ();

    fn lock(&self) {}

    fn read(&self, slot: Slot) -> io::Result<Option<Vec<u8>>> {
        Ok(storage()?.get_item(key(slot)).map_err(refused)?.map(String::into_bytes))
    }

    fn write(&self, slot: Slot, profile: &Value) -> io::Result<()> {
        storage()?.set_item(key(slot), &serde_json::to_string(profile)?).map_err(refused)
    }

    fn set_aside(&self) -> io::Result<()> {
        let storage = storage()?;
        let damaged = storage.get_item(MAIN).map_err(refused)?.unwrap_or_default();
        let mut keys = (1..).map(|number: u32| format!("{MAIN}.damaged-{number}"));
        let unused = keys.find(|key| !matches!(storage.get_item(key), Ok(Some(_)))).unwrap_or_default();
        storage.set_item(&unused, &damaged).and_then(|()| storage.remove_item(MAIN)).map_err(refused)
    }
}
