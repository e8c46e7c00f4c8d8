use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tauri::{AppHandle, Manager};
use tauri_plugin_store::StoreExt;

use host::{Note, Slot, Storage};

/// The profile in the app's data folder.
pub struct Files {
    app: AppHandle,
    folder: PathBuf,
}

impl Files {
    pub fn new(app: &AppHandle) -> tauri::Result<Self> {
        Ok(Self { app: app.clone(), folder: app.path().app_data_dir()? })
    }

    fn path(&self, slot: Slot) -> PathBuf {
        self.folder.join(match slot {
            Slot::Main => "profile.json",
            Slot::Backup => "profile.backup.json",
        })
    }

    fn note_path(&self, note: Note) -> PathBuf {
        self.folder.join(format!("profile.{}.json", note.name()))
    }

    /// The plugin writes in place, and rewrites every open store at exit. So it is given a file of its own, for only
    /// as long as the save takes, and that file then takes the profile's place.
    fn write_store(&self, path: &Path, profile: &Value) -> tauri_plugin_store::Result<()> {
        let store = self.app.store_builder(path).create_new().disable_auto_save().build()?;
        for (key, value) in profile.as_object().into_iter().flatten() {
            store.set(key, value.clone());
        }
        let saved = store.save();
        store.close_resource();
        saved
    }
}

impl Storage for Files {
    type Lock = Option<File>;

    /// Where locks do not exist, saving without one is better than not saving.
    fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.folder).ok()?;
        File::create(self.folder.join("profile.lock")).ok().filter(|file| file.lock().is_ok())
    }

    fn read(&self, slot: Slot) -> io::Result<Option<Vec<u8>>> {
        read(&self.path(slot))
    }

    fn write(&self, slot: Slot, json: &str) -> io::Result<()> {
        let profile: Value = json.parse()?;
        let written = replace(&self.path(slot), |draft| match slot {
            Slot::Main => self.write_store(draft, &profile).map_err(io::Error::other),
            Slot::Backup => fs::write(draft, format!("{profile:#}")),
        });
        written.inspect_err(|error| tracing::warn!(%error, ?slot, "the profile could not be saved"))
    }

    fn set_aside(&self) -> io::Result<()> {
        let mut names = (1..).map(|number| self.folder.join(format!("profile.damaged-{number}.json")));
        let unused = names.find(|path| path.symlink_metadata().is_err()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(self.path(Slot::Main), unused)
    }

    fn read_note(&self, note: Note) -> io::Result<Option<Vec<u8>>> {
        read(&self.note_path(note))
    }

    fn write_note(&self, note: Note, json: &str) -> io::Result<()> {
        replace(&self.note_path(note), |draft| fs::write(draft, json))
    }

    fn remove_note(&self, note: Note) -> io::Result<()> {
        fs::remove_file(self.note_path(note))
    }
}

fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

/// Whatever happens, `path` is left as it was or has all that `write` put in the draft.
pub fn replace(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let draft = path.with_extension("tmp");
    write(&draft)?;
    File::options().write(true).open(&draft)?.sync_all()?;
    fs::rename(draft, path)
}
