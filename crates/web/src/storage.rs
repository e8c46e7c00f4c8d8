use std::io;

use host::{AccountStorage, Note, Slot, Storage};

const PROFILE: &str = "emoji-arcade.profile";
const ACCOUNTS: &str = "emoji-arcade.accounts";

pub struct LocalStorage;

/// The keys that begin with `main`.
pub struct Save {
    main: String,
}

/// The name of the save whose profile has this key.
pub fn save_at(key: &str) -> Option<&str> {
    key.strip_prefix(PROFILE).map(|rest| rest.strip_prefix('@').unwrap_or(rest))
}

impl AccountStorage for LocalStorage {
    type Save = Save;

    fn save(&self, name: &str) -> Save {
        Save { main: if name.is_empty() { PROFILE.into() } else { format!("{PROFILE}@{name}") } }
    }

    fn remove_save(&self, name: &str) {
        let save = self.save(name);
        [Slot::Backup, Slot::Main].into_iter().for_each(|slot| _ = remove(&save.key(slot)));
        Note::ALL.into_iter().for_each(|note| _ = save.remove_note(note));
    }

    fn read_accounts(&self) -> Option<String> {
        get(ACCOUNTS).ok().flatten()
    }

    fn write_accounts(&self, json: &str) -> io::Result<()> {
        set(ACCOUNTS, json)
    }
}

impl Save {
    fn key(&self, slot: Slot) -> String {
        match slot {
            Slot::Main => self.main.clone(),
            Slot::Backup => self.beside("backup"),
        }
    }

    fn beside(&self, name: &str) -> String {
        format!("{}.{name}", self.main)
    }
}

impl Storage for Save {
    /// A browser's locks can only be waited for, which a closing page cannot do.
    type Lock = ();

    fn lock(&self) {}

    fn read(&self, slot: Slot) -> io::Result<Option<Vec<u8>>> {
        Ok(get(&self.key(slot))?.map(String::into_bytes))
    }

    fn write(&self, slot: Slot, json: &str) -> io::Result<()> {
        set(&self.key(slot), json)
    }

    fn set_aside(&self) -> io::Result<()> {
        let damaged = get(&self.main)?.unwrap_or_default();
        let mut keys = (1..).map(|number: u32| self.beside(&format!("damaged-{number}")));
        let unused = keys.find(|key| !matches!(get(key), Ok(Some(_)))).unwrap_or_default();
        set(&unused, &damaged)?;
        remove(&self.main)
    }

    fn read_note(&self, note: Note) -> io::Result<Option<Vec<u8>>> {
        Ok(get(&self.beside(note.name()))?.map(String::into_bytes))
    }

    fn write_note(&self, note: Note, json: &str) -> io::Result<()> {
        set(&self.beside(note.name()), json)
    }

    fn remove_note(&self, note: Note) -> io::Result<()> {
        remove(&self.beside(note.name()))
    }
}

fn get(key: &str) -> io::Result<Option<String>> {
    storage()?.get_item(key).map_err(refused)
}

fn set(key: &str, value: &str) -> io::Result<()> {
    storage()?.set_item(key, value).map_err(refused)
}

fn remove(key: &str) -> io::Result<()> {
    storage()?.remove_item(key).map_err(refused)
}

/// Asked for each time, because a browser can block it or allow it again while the page is open.
fn storage() -> io::Result<web_sys::Storage> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or_else(|| refused(()))
}

fn refused<E>(_: E) -> io::Error {
    io::ErrorKind::PermissionDenied.into()
}
