use std::sync::{Arc, Mutex};

use arcade::profile::Profile;
use tauri::async_runtime::{spawn, spawn_blocking};
use tauri::{AppHandle, Manager};
use tokio::sync::watch;

use super::commands::Engine;
use super::files::Files;
use super::lock;
use crate::keeper::Keeper;

/// Saves away from the input path. On a slow disk it skips to the newest profile.
#[derive(Clone)]
pub struct Saver {
    keeper: Arc<Mutex<Keeper<Files>>>,
    newest: watch::Sender<Option<Profile>>,
}

impl Saver {
    pub fn spawn(keeper: Keeper<Files>, app: AppHandle) -> Self {
        let (newest, mut changes) = watch::channel(None);
        let saver = Self { keeper: Arc::new(Mutex::new(keeper)), newest };
        let worker = saver.clone();
        spawn(async move {
            while changes.changed().await.is_ok() {
                let saver = worker.clone();
                spawn_blocking(move || saver.flush()).await.ok();
                let events = lock(&worker.keeper).take_events();
                app.state::<Engine>().hear(events);
            }
        });
        saver
    }

    pub fn queue(&self, profile: Profile) {
        self.newest.send_replace(Some(profile));
    }

    /// Returns once the newest profile is on disk, or has failed to get there.
    pub fn flush(&self) {
        let mut keeper = lock(&self.keeper);
        let newest = self.newest.borrow().clone();
        if let Some(profile) = newest {
            keeper.save(&profile);
        }
    }
}
