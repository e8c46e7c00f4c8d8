//! Puts a downloaded version in the place of this one, and starts it.

use std::io::ErrorKind;

use arcade::UpdateFailure;
use tauri::{AppHandle, Manager};
use tauri_plugin_updater::{Error, Update};

/// It may wait for a password, for as long as the player leaves the system's prompt open.
pub fn install(update: &Update, file: &[u8]) -> Result<(), UpdateFailure> {
    #[cfg(target_os = "linux")]
    let outcome = match super::packages::PackageManager::of_this_copy() {
        Some(manager) => update.verify(file).and_then(|()| Ok(manager.install(file)?)),
        None => update.install(file),
    };
    #[cfg(not(target_os = "linux"))]
    let outcome = update.install(file);
    outcome.inspect_err(|error| tracing::warn!(%error, "the update was not installed")).map_err(|error| match error {
        Error::Io(error) if error.kind() == ErrorKind::PermissionDenied => UpdateFailure::Refused,
        _ => UpdateFailure::NotInstalled,
    })
}

/// The last thing before the app exits. The link or file that this one was started with is not passed on.
pub fn start_again(app: &AppHandle) {
    // Or the new one would hand over to this one, and both would end.
    tauri_plugin_single_instance::destroy(app);
    // There, Tauri's restart would end with the `exit` that `exit_without_handlers` avoids.
    #[cfg(target_os = "linux")]
    {
        use tauri::utils::{config::BundleType, platform::bundle_type};
        let mut env = app.env();
        // An AppImage that started this app, such as a terminal, leaves its own path in the environment.
        env.appimage.take_if(|_| bundle_type() != Some(BundleType::AppImage));
        let started = tauri::process::current_binary(&env).and_then(|path| std::process::Command::new(path).spawn());
        started.inspect_err(|error| tracing::error!(%error, "the new version did not start")).ok();
    }
    #[cfg(not(target_os = "linux"))]
    tauri::process::restart(&app.env());
}
