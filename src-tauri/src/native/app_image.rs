//! An AppImage has no installer, so it tells the desktop by itself which links and files it opens.

use std::error::Error;
use std::fs;
use std::process::Command;

use tauri::{AppHandle, Env, Manager};
use tauri_plugin_deep_link::DeepLink;

pub const REPLAY_TYPE: &str = "application/x-emoji-replay";
const MIME_TYPES: &str = include_str!("../../../installers/mime.xml");

/// An AppImage that starts this app, such as a browser or a terminal, leaves its own paths in the environment. Tauri
/// would register that file for our links, write an update over it, and start it in our place.
pub fn forget_another(env: &mut Env) {
    let folder = env.appdir.as_ref().and_then(|folder| fs::canonicalize(folder).ok());
    if !folder.zip(std::env::current_exe().ok()).is_some_and(|(folder, program)| program.starts_with(folder)) {
        (env.appimage, env.appdir) = (None, None);
    }
}

/// At every start, because the file may have been moved. It writes only in the player's own folders.
pub fn register(app: &AppHandle) {
    if app.env().appimage.is_none() {
        return;
    }
    let app = app.clone();
    tauri::async_runtime::spawn_blocking(move || {
        if let Err(error) = write_entries(&app) {
            tracing::warn!(%error, "links and replays may not open in the app");
        }
    });
}

fn write_entries(app: &AppHandle) -> Result<(), Box<dyn Error>> {
    let Some(links) = app.try_state::<DeepLink<tauri::Wry>>() else { return Ok(()) };
    links.register_all()?;

    let database = app.path().data_dir()?.join("mime");
    let package = database.join("packages").join(format!("{}.xml", app.config().identifier));
    // Only once, so that a player who has since chosen another program for replays keeps it.
    if fs::read_to_string(&package).is_ok_and(|held| held == MIME_TYPES) {
        return Ok(());
    }
    // That is the plugin's name for the entry that it has written.
    let entry = format!("{}-handler.desktop", std::env::current_exe()?.file_name().unwrap_or_default().display());
    Command::new("xdg-mime").args(["default", &entry, REPLAY_TYPE]).status()?;
    fs::create_dir_all(database.join("packages"))?;
    fs::write(package, MIME_TYPES)?;
    Command::new("update-mime-database").arg(database).status()?;
    Ok(())
}
