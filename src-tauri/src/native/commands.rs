use std::sync::Mutex;

use arcade::profile::Profile;
use arcade::{Request, View};
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager, State};

use super::lock;
use super::network::NativeNetwork;
use super::replays::{self, Replays};
use super::saver::Saver;
use super::speaker::CpalSpeaker;
use crate::host::{FileStore, Host};
use crate::keeper::StorageEvent;

/// It outlives the page, which is why a reload returns to the same run.
pub struct Engine {
    host: Mutex<Host<CpalSpeaker, NativeNetwork>>,
    wake: Mutex<Option<Channel<()>>>,
}

impl Engine {
    pub fn new(host: Host<CpalSpeaker, NativeNetwork>) -> Self {
        Self { host: Mutex::new(host), wake: Mutex::new(None) }
    }

    /// Returns once everything is on disk.
    pub fn wind_up(&self, app: &AppHandle) {
        lock(&self.host).wind_up(&mut app.clone());
        flush(app);
    }

    /// A suspended app may be ended without a word, so this too returns once everything is on disk.
    #[cfg(mobile)]
    pub fn set_suspended(&self, app: &AppHandle, is_suspended: bool) {
        lock(&self.host).set_suspended(is_suspended, &mut app.clone());
        if is_suspended {
            flush(app);
        }
        self.wake_page();
    }

    pub fn hear(&self, events: Vec<StorageEvent>) {
        if lock(&self.host).hear(events) {
            self.wake_page();
        }
    }

    fn wake_page(&self) {
        if let Some(wake) = &*lock(&self.wake) {
            // A page that has gone will ask for a view when it returns.
            wake.send(()).ok();
        }
    }
}

fn flush(app: &AppHandle) {
    app.state::<Saver>().flush();
    app.state::<Replays>().flush();
}

/// The page has loaded. A message on `wake` asks it to call [`update`]. Returns the system's name.
#[tauri::command]
pub fn attach(engine: State<Engine>, wake: Channel<()>) -> &'static str {
    *lock(&engine.wake) = Some(wake);
    std::env::consts::OS
}

#[tauri::command]
pub fn update(engine: State<Engine>, mut app: AppHandle, request: Request) -> Result<View, String> {
    lock(&engine.host).update(request, &mut app).map_err(|error| error.to_string())
}

impl FileStore for AppHandle {
    fn save(&mut self, profile: Profile) {
        self.state::<Saver>().queue(profile);
    }

    fn keep(&mut self, name: &str, replay: Vec<u8>) {
        self.state::<Replays>().keep(name, replay);
    }

    fn offer(&mut self, name: &str, file: Vec<u8>) {
        replays::offer(self, name, file);
    }
}
