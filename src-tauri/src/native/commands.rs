use std::sync::Mutex;

use arcade::{Request, View};
use tauri::ipc::Channel;
use tauri::{State, WebviewWindow};

use super::lock;
use super::network::NativeNetwork;
use super::saver::Saver;
use super::speaker::CpalSpeaker;
use crate::host::Host;
use crate::keeper::News;

/// It outlives the page, which is why a reload returns to the same run.
pub struct Engine {
    host: Mutex<Host<CpalSpeaker, NativeNetwork>>,
    wake: Mutex<Option<Channel<()>>>,
}

impl Engine {
    pub fn new(host: Host<CpalSpeaker, NativeNetwork>) -> Self {
        Self { host: Mutex::new(host), wake: Mutex::new(None) }
    }

    pub fn hear(&self, news: Vec<News>) {
        if lock(&self.host).hear(news)
            && let Some(wake) = &*lock(&self.wake)
        {
            // A page that has gone will ask for a view when it returns.
            wake.send(()).ok();
        }
    }
}

/// The page has loaded. A message on `wake` asks it to call [`update`].
#[tauri::command]
pub fn attach(engine: State<Engine>, window: WebviewWindow, wake: Channel<()>) -> tauri::Result<()> {
    *lock(&engine.wake) = Some(wake);
    window.show()
}

#[tauri::command]
pub fn update(engine: State<Engine>, saver: State<Saver>, request: Request) -> Result<View, String> {
    lock(&engine.host).update(request, |profile| saver.queue(profile)).map_err(|error| error.to_string())
}
