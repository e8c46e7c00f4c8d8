use std::sync::Mutex;

use arcade::profile::{OpenRun, Profile};
use arcade::{Request, View};
use tauri::ipc::{self, Channel, InvokeBody};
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
        self.put_away(app);
    }

    /// A suspended app may be ended without a word, so this too returns once everything is on disk.
    #[cfg(mobile)]
    pub fn set_suspended(&self, app: &AppHandle, is_suspended: bool) {
        lock(&self.host).set_suspended(is_suspended, &mut app.clone());
        if is_suspended {
            self.put_away(app);
        } else if let Some(idle) = self.borrow_writer(app) {
            lock(&self.host).arcade().count_as(Some(idle));
        }
        self.wake_page();
    }

    #[cfg(mobile)]
    fn borrow_writer(&self, app: &AppHandle) -> Option<arcade::profile::IdleWriter> {
        let has_none = lock(&self.host).arcade().writer().is_none();
        has_none.then(|| app.state::<Saver>().borrow_writer()).flatten()
    }

    /// `left_runs` come with a refresh.
    pub fn hear(&self, events: Vec<StorageEvent>, left_runs: Option<Vec<OpenRun>>) {
        let mut host = lock(&self.host);
        let is_news = host.hear(events) || left_runs.as_ref().is_some_and(|runs| !runs.is_empty());
        left_runs.into_iter().for_each(|runs| host.arcade().set_left_runs(runs));
        drop(host);
        if is_news {
            self.wake_page();
        }
    }

    #[cfg(desktop)]
    pub fn shelve(&self, name: &str, replay: &[u8]) {
        lock(&self.host).shelve(name, replay);
    }

    fn put_away(&self, app: &AppHandle) {
        let mut host = lock(&self.host);
        let arcade = host.arcade();
        if app.state::<Saver>().put_away(arcade.profile(), arcade.writer()) {
            arcade.count_as(None);
        }
        drop(host);
        app.state::<Replays>().flush();
    }

    fn wake_page(&self) {
        if let Some(wake) = &*lock(&self.wake) {
            // A page that has gone will ask for a view when it returns.
            wake.send(()).ok();
        }
    }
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

/// The body is a file that the player chose, and the `kind` header its [`arcade::FileKind`]. The next update opens it.
#[tauri::command]
pub fn give_file(engine: State<Engine>, request: ipc::Request) -> Result<(), String> {
    let kind = request.headers().get("kind").and_then(|kind| kind.to_str().ok()).unwrap_or_default();
    let kind = serde_json::from_value(kind.into()).map_err(|error| error.to_string())?;
    let bytes = match request.body() {
        InvokeBody::Raw(bytes) => bytes.clone(),
        // Android has no raw bodies.
        InvokeBody::Json(list) => serde::Deserialize::deserialize(list).map_err(|error| error.to_string())?,
    };
    lock(&engine.host).give_file(kind, bytes);
    Ok(())
}

impl FileStore for AppHandle {
    fn keeps_runs(&self) -> bool {
        true
    }

    fn save_run(&mut self, run: OpenRun) {
        self.state::<Saver>().queue_run(run);
    }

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
