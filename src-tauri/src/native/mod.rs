//! The Tauri app: commands own the state, cpal plays the sound, and the store plugin writes the profile.

#[cfg(desktop)]
mod adapters;
mod commands;
mod files;
#[cfg(desktop)]
mod hosting;
mod http;
#[cfg(any(target_os = "android", test))]
mod local_network;
#[cfg(mobile)]
mod mobile;
mod network;
mod replays;
mod saver;
mod speaker;
#[cfg(target_os = "linux")]
mod webkit;
#[cfg(desktop)]
mod window;

use tauri::{App, Manager, RunEvent};

use self::commands::Engine;
use self::files::Files;
use self::replays::Replays;
use self::saver::Saver;
use crate::host::Host;
use crate::keeper::Keeper;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    #[cfg(target_os = "linux")]
    webkit::tune();
    tracing_subscriber::fmt().with_writer(std::io::stderr).init();
    let builder = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_store::Builder::new().build())
        .invoke_handler(tauri::generate_handler![
            commands::attach,
            commands::update,
            commands::give_file,
            #[cfg(desktop)]
            window::reveal,
            #[cfg(desktop)]
            window::toggle_full_screen,
        ])
        .setup(|app| Ok(set_up(app)?));
    #[cfg(desktop)]
    let builder = builder.plugin(window::memory()).on_window_event(window::on_event);
    #[cfg(mobile)]
    let builder = builder.on_window_event(mobile::on_event);
    #[cfg(target_os = "android")]
    let builder = builder.plugin(local_network::plugin());

    match builder.build(tauri::generate_context!()) {
        Ok(app) => app.run(|app, event| {
            if let RunEvent::Exit = event {
                app.state::<Engine>().wind_up(app);
                #[cfg(target_os = "linux")]
                exit_without_handlers();
            }
        }),
        Err(error) => {
            tracing::error!(%error, "the app could not start");
            std::process::exit(1);
        }
    }
}

/// `exit` would run the destructors of Xlib, Mesa, ALSA and WebKit while their threads, which nothing can join, still
/// use what those free. Call this only once all is on disk; plugins have heard of the exit before the app does.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library has no exit that skips the handlers")]
fn exit_without_handlers() {
    // SAFETY: it has no preconditions.
    unsafe { libc::_exit(0) }
}

fn set_up(app: &App) -> tauri::Result<()> {
    #[cfg(desktop)]
    window::reveal_eventually(app.handle());
    #[cfg(target_os = "ios")]
    mobile::mix_with_other_sound();

    let (mut keeper, profile) = Keeper::open(Files::new(app.handle())?);
    let mut host = Host::new(profile, rand::random());
    host.hear(keeper.take_events());
    host.arcade().count_as(keeper.borrow_writer());
    host.arcade().set_left_runs(keeper.left_runs());
    let replays = Replays::new(app.handle())?;
    replays.stored().for_each(|(name, replay)| host.shelve(&name, &replay));
    app.manage(replays);
    app.manage(Engine::new(host));
    app.manage(Saver::spawn(keeper, app.handle().clone()));
    Ok(())
}

/// Takes in what another copy of the app has saved.
#[cfg(desktop)]
fn refresh(app: &tauri::AppHandle) {
    let Some(saver) = app.try_state::<Saver>() else { return };
    saver.queue_refresh();
    let app = app.clone();
    tauri::async_runtime::spawn_blocking(move || {
        app.state::<Replays>().stored().for_each(|(name, replay)| app.state::<Engine>().shelve(&name, &replay));
    });
}

/// A panic elsewhere must not also take the player's run or profile with it.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
