//! Puts a downloaded version in the place of this one, and starts it.

use std::io::ErrorKind;
#[cfg(target_os = "linux")]
use std::{process::Command, sync::Mutex};

use arcade::UpdateFailure;
use tauri::{AppHandle, Manager};
use tauri_plugin_updater::{Error, Update};

#[cfg(target_os = "linux")]
use crate::native::lock::lock;

/// The plugin moves an AppImage away and then writes the new one, so an exit meanwhile would leave neither.
#[cfg(target_os = "linux")]
static REWRITING: Mutex<()> = Mutex::new(());

/// It may wait for a password, for as long as the player leaves the system's prompt open.
pub fn install(update: &Update, file: &[u8]) -> Result<(), UpdateFailure> {
    #[cfg(target_os = "linux")]
    let outcome = match super::packages::PackageManager::of_this_copy() {
        Some(manager) => update.verify(file).and_then(|()| Ok(manager.install(file)?)),
        None => {
            let _turn = lock(&REWRITING);
            update.install(file)
        }
    };
    #[cfg(not(target_os = "linux"))]
    let outcome = update.install(file);
    outcome.inspect_err(|error| tracing::warn!(%error, "the update was not installed")).map_err(|error| match error {
        Error::Io(error) if error.kind() == ErrorKind::PermissionDenied => UpdateFailure::Refused,
        _ => UpdateFailure::NotInstalled,
    })
}

/// Waits for an AppImage that is being written, and lets no other begin.
#[cfg(target_os = "linux")]
pub fn finish_rewriting() {
    std::mem::forget(lock(&REWRITING));
}

/// The last thing before the app exits. The link or file that this one was started with is not passed on.
pub fn start_again(app: &AppHandle) {
    // Or the new one would hand over to this one, and both would end.
    tauri_plugin_single_instance::destroy(app);
    // There, Tauri's restart would end with the `exit` that `exit_without_handlers` avoids.
    #[cfg(target_os = "linux")]
    if let Err(error) = tauri::process::current_binary(&app.env()).and_then(|path| Command::new(path).spawn()) {
        tracing::error!(%error, "the new version did not start");
    }
    #[cfg(not(target_os = "linux"))]
    tauri::process::restart(&app.env());
}
