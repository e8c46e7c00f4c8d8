//! The Tauri app: commands own the state, cpal plays the sound, and the store plugin writes the profile.

mod commands;
mod files;
#[cfg(desktop)]
mod hosting;
mod network;
mod replays;
mod saver;
mod speaker;

use tauri::{Manager, RunEvent};
use tauri_plugin_window_state::StateFlags;

use self::commands::Engine;
use self::files::Files;
use self::replays::Replays;
use self::saver::Saver;
use crate::host::Host;
use crate::keeper::Keeper;

pub fn run() {
    tracing_subscriber::fmt().with_writer(std::io::stderr).init();
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
        .invoke_handler(tauri::generate_handler![commands::attach, commands::update])
        .setup(|app| {
            let (mut keeper, profile) = Keeper::open(Files::new(app.handle())?);
            let mut host = Host::new(profile, rand::random());
            host.hear(keeper.take_news());
            let replays = Replays::new(app.handle())?;
            replays.stored().for_each(|(name, replay)| host.shelve(&name, &replay));
            app.manage(replays);
            app.manage(Engine::new(host));
            app.manage(Saver::spawn(keeper, app.handle().clone()));
            Ok(())
        })
        .build(tauri::generate_context!());

    match app {
        Ok(app) => app.run(|app, event| {
            if let RunEvent::Exit = event {
                app.state::<Engine>().wind_up(app);
            }
        }),
        Err(error) => {
            tracing::error!(%error, "the app could not start");
            std::process::exit(1);
        }
    }
}

/// A panic elsewhere must not also take the player's run or profile with it.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
