//! The kept replays, as files beside the profile, and files that the player chooses a place for.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{SyncSender, sync_channel};

use arcade::{Notice, Shelf};
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use super::engine::Engine;
use super::files::replace;
use host::StorageEvent;

enum Job {
    Write(String, Vec<u8>),
    /// Answers once all before it are done.
    Flush(SyncSender<()>),
}

/// Writes in order, away from the input path.
pub struct Replays {
    folder: PathBuf,
    jobs: SyncSender<Job>,
}

impl Replays {
    pub fn new(app: &AppHandle) -> tauri::Result<Self> {
        let (folder, (jobs, queue)) = (app.path().app_data_dir()?.join("replays"), sync_channel(16));
        let parent = folder.clone();
        std::thread::spawn(move || {
            for job in queue {
                match job {
                    Job::Flush(done) => done.send(()).unwrap_or_default(),
                    Job::Write(name, bytes) => write_kept(&parent, &name, &bytes)
                        .unwrap_or_else(|error| tracing::warn!(%error, "a replay could not be kept")),
                }
            }
        });
        Ok(Self { folder, jobs })
    }

    pub fn stored(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        Shelf::all_names().filter_map(|name| fs::read(path(&self.folder, &name)).ok().map(|bytes| (name, bytes)))
    }

    pub fn keep(&self, name: &str, bytes: Vec<u8>) {
        self.jobs.send(Job::Write(name.into(), bytes)).ok();
    }

    pub fn flush(&self) {
        let (done, wait) = sync_channel(1);
        self.jobs.send(Job::Flush(done)).ok();
        wait.recv().ok();
    }
}

fn path(folder: &Path, name: &str) -> PathBuf {
    folder.join(name).with_extension("emojireplay")
}

fn write_kept(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    let path = path(folder, name);
    if fs::read(&path).is_ok_and(|held| Shelf::prefers_held(name, &held, bytes)) {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    replace(&path, |draft| fs::write(draft, bytes))
}

/// Asks where to put a file, and puts it there.
pub fn offer(app: &AppHandle, name: &str, bytes: Vec<u8>) {
    if cfg!(target_os = "ios") {
        return export(app, name, &bytes).unwrap_or_else(|error| report(app, &error));
    }
    let handle = app.clone();
    app.dialog().file().set_file_name(name).save_file(move |place| {
        if let Some(Err(error)) = place.map(|place| write(&handle, place, &bytes)) {
            report(&handle, &error);
        }
    });
}

/// iOS's dialog gives no place to write to: it copies the file of this name from the app's Documents.
fn export(app: &AppHandle, name: &str, bytes: &[u8]) -> io::Result<()> {
    let original = app.path().document_dir().map_err(io::Error::other)?.join(name);
    fs::write(&original, bytes)?;
    app.dialog().file().set_file_name(name).save_file(move |_| fs::remove_file(original).unwrap_or_default());
    Ok(())
}

/// From another thread, because the update that offered the file may still hold the engine.
fn report(app: &AppHandle, error: &io::Error) {
    tracing::warn!(%error, "a file could not be written");
    let app = app.clone();
    tauri::async_runtime::spawn_blocking(move || {
        app.state::<Engine>().hear(vec![StorageEvent::Trouble(Notice::CannotWrite)], None);
    });
}

/// Through the plugin, because on Android a place is a content URI.
fn write(app: &AppHandle, place: FilePath, bytes: &[u8]) -> io::Result<()> {
    app.fs().open(place, OpenOptions::new().write(true).create(true).truncate(true).clone())?.write_all(bytes)
}
